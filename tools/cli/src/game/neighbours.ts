/**
 * Each entry paired with the next harder ones: the next on its path, and the same map on the next path.
 * `rows` are in the campaign's order, and their ids read `<path>-<map>`.
 */
export function neighbours<Row extends { readonly level: string }>(rows: readonly Row[]): [Row, Row][] {
  return rows.flatMap((row, index) =>
    [/^[^-]*/, /-.*/].flatMap((part): [Row, Row][] => {
      const next = rows.slice(index + 1).find(({ level }) => part.exec(level)?.[0] === part.exec(row.level)?.[0]);
      return next ? [[row, next]] : [];
    }),
  );
}
