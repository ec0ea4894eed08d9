import { openSave } from './save';

/** One site's storage, with room for so many characters, and ways to open tabs on it. */
export function site(room = Number.POSITIVE_INFINITY) {
  const items = new Map<string, string>();
  const localStorage = {
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => items.delete(key),
    key: (index: number) => [...items.keys()][index],
    get length() {
      return items.size;
    },
    setItem(key: string, text: string) {
      if ([...new Map(items).set(key, text).values()].join('').length > room) {
        throw new DOMException('No room', 'QuotaExceededError');
      }
      items.set(key, text);
    },
  };
  const tab = (search = '') => Object.assign(new EventTarget(), { localStorage, location: { search } }) as never;
  return { items, tab, open: (search?: string) => openSave({ host: tab(search) }) };
}
