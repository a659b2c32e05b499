import type { SelectedRow } from './listTypes.ts';

/** Cuts ticked rows into requests. Those whose answer was lost go first, together as they went before. */
export function partsOf(rows: readonly SelectedRow[], kind: string, size: number): SelectedRow[][] {
  const unanswered = new Map<string, SelectedRow[]>();
  const fresh: SelectedRow[][] = [];
  for (const row of rows) {
    const { attempt } = row;
    if (attempt?.startsWith(kind))
      unanswered.set(attempt, [...(unanswered.get(attempt) ?? []), row]);
    else if ((fresh.at(-1)?.length ?? size) < size) fresh.at(-1)?.push(row);
    else fresh.push([row]);
  }
  return [...unanswered.values(), ...fresh];
}
