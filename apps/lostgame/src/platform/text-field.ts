export function isInTextField({ target }: Event): boolean {
  return target instanceof Element && target.matches('input, textarea');
}
