// Definitions by name. A stored snapshot may name a component or a resource that the world which takes it has not
// used yet, and this is how it is found. Nothing else reads it, and it keeps no definition alive.

export class Definitions<Definition extends object> {
  private readonly byName = new Map<string, WeakRef<Definition>[]>();

  add(name: string, definition: Definition): void {
    const others = this.byName.get(name)?.filter((other) => other.deref()) ?? [];
    this.byName.set(name, [new WeakRef(definition), ...others]);
  }

  /** The latest first. Two games in one program may use the same name. */
  named(name: string): Definition[] {
    return this.byName.get(name)?.flatMap((definition) => definition.deref() ?? []) ?? [];
  }
}
