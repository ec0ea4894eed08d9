/** A list of listeners that may subscribe and unsubscribe while it is being called. */
export class Listeners<Value = void> {
  private list: readonly { readonly listener: (value: Value) => void }[] = [];

  /** Adds a listener and returns the function that removes it. */
  readonly add = (listener: (value: Value) => void): (() => void) => {
    const entry = { listener };
    this.list = [...this.list, entry];
    return (): void => {
      this.list = this.list.filter((other) => other !== entry);
    };
  };

  /** Calls those who were listening when the call began and still are. */
  emit(value: Value): void {
    for (const entry of this.list) if (this.list.includes(entry)) entry.listener(value);
  }

  clear(): void {
    this.list = [];
  }
}
