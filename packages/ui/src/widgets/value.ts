import type { Label } from '../core/element';

/** A widget holds no value of its own: it shows what `get` answers and reports changes to `set`. */
export interface ValueOptions<Value> {
  readonly label: Label;
  readonly get: () => Value;
  readonly set: (value: Value) => void;
}
