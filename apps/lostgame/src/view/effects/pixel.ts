/** The nearest whole pixel. Unlike a fraction, it is handed to a drawing call without being boxed. */
export function pixel(value: number): number {
  return Math.round(value) | 0;
}
