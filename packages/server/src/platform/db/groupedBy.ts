/** Rows by a key, in their order, so that work over many records needs no scan for each. A null key is left out. */
export function groupedBy<Row>(
  rows: Iterable<Row>,
  keyOf: (row: Row) => string | null,
): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (key === null) continue;
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return groups;
}
