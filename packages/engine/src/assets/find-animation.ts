// Finds the animation that a Sprite names, among several sheets.
import type { Animation, Sheet, SheetFrame } from './sheet';

/** A sheet's `name`, or the end of its address, with or without `.json`. */
function isCalled({ name, file }: Sheet, wanted: string): boolean {
  return name === wanted || [wanted, `${wanted}.json`].some((end) => `/${file}`.endsWith(`/${end}`) || file === end);
}

/** Throws unless exactly one of the sheets fits. An empty `sheetName` fits any. */
export function findAnimation<F extends SheetFrame>(
  sheets: readonly Sheet<F>[],
  sheetName: string,
  name: string,
): Animation<F> {
  const files = (some: readonly Sheet[]): string => some.map(({ file }) => file).join(', ') || 'any sheet';
  const named = sheets.filter((sheet) => sheetName === '' || isCalled(sheet, sheetName));
  if (sheetName !== '' && named.length === 0) {
    const names = sheets.map((sheet) => sheet.name).join(', ') || 'none';
    throw new Error(`A Sprite asks for the sheet "${sheetName}". The sheets are: ${names}.`);
  }
  const owners = named.filter((sheet) => sheet.has(name));
  if (owners.length === 1 || named.length === 1) return (owners[0] ?? named[0]).animation(name);
  const asks = `A Sprite asks for the animation "${name}"`;
  if (owners.length === 0) throw new Error(`${asks}, which is not in ${files(named)}.`);
  throw new Error(`${asks}, which is in each of ${files(owners)}. Set the Sprite's "sheet" to one of them.`);
}
