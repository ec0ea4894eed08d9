/** Returns what puts `prefix` before a name. Each string is made once, so a view may ask for it every frame. */
export function prefixed(prefix: string): (name: string) => string {
  const made = new Map<string, string>();
  return (name) => {
    if (!made.has(name)) made.set(name, prefix + name);
    return made.get(name) ?? name;
  };
}
