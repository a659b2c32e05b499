import { addDays, matchKey, type CalendarDate } from '@biopark/domain/internal';
import { inBatches } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { BankLineRow, LineFacts } from './tables.ts';
import { groupedBy } from '../../../platform/db/groupedBy.ts';

/** A clerk's date and the bank's may lie a long holiday apart. */
export const NEAR_DAYS = 7;

export const areNear = (one: CalendarDate, other: CalendarDate): boolean =>
  Math.abs(Date.parse(one) - Date.parse(other)) <= NEAR_DAYS * 86_400_000;

/** The days of some lines, with `margin` more at each end. */
export function spanOf(lines: readonly LineFacts[], margin: number): [CalendarDate, CalendarDate] {
  const days = lines.map(({ paidOn }) => paidOn).sort();
  const [first = '2000-01-01'] = days;
  return [addDays(first, -margin), addDays(days.at(-1) ?? first, margin)];
}

const payerOf = ({ payerName, accountKey }: LineFacts) => matchKey(payerName ?? accountKey ?? '');

const transferOf = (line: LineFacts) => `${line.paidOn}|${line.amount}|${payerOf(line)}`;

const withBalance = (line: LineFacts) => `${transferOf(line)}|${line.balance ?? ''}`;

/** Empty when nothing tells the line from an equal transfer of the same day. */
export const identityOf = (line: LineFacts): string =>
  line.referenceKey
    ? `${transferOf(line)}#${line.referenceKey}`
    : line.balance
      ? withBalance(line)
      : '';

/** The stored lines of the same days or references, oldest first. */
async function linesAround(db: Db, lines: readonly LineFacts[]): Promise<BankLineRow[]> {
  const [first, last] = spanOf(lines, 0);
  const all = db.selectFrom('bankLines').selectAll();
  const found = await all.where('paidOn', '>=', first).where('paidOn', '<=', last).execute();
  for (const keys of inBatches([
    ...new Set(lines.flatMap(({ referenceKey }) => referenceKey ?? [])),
  ]))
    for (const line of await all.where('referenceKey', 'in', keys).execute())
      if (line.paidOn < first || line.paidOn > last) found.push(line);
  return found.sort((a, b) => (a.id < b.id ? -1 : 1));
}

const agree = (one: string | null, other: string | null) => !one || !other || one === other;

/**
 * The stored line that each of a statement's is, if any. A stored line answers for one only, so a
 * second equal transfer is new. Statements need not have the same columns.
 */
export async function recogniseLines(db: Db, lines: readonly LineFacts[]) {
  const stored = await linesAround(db, lines);
  const found: (BankLineRow | undefined)[] = lines.map(() => undefined);
  const taken = new Set<BankLineRow>();
  function pair(
    keyOf: (line: LineFacts) => string | null,
    fits: (line: LineFacts, known: LineFacts) => boolean,
  ) {
    const groups = groupedBy(
      stored.filter((known) => !taken.has(known)),
      keyOf,
    );
    for (const [index, line] of lines.entries()) {
      const group = (!found[index] && groups.get(keyOf(line) ?? '')) || [];
      const at = group.findIndex((known) => fits(line, known));
      const [known] = at < 0 ? [] : group.splice(at, 1);
      if (known) taken.add((found[index] = known));
    }
  }
  pair(
    (line) => identityOf(line) || null,
    () => true,
  );
  // Another export of the same bank may date a line by its entry, or lack the payer.
  pair(
    ({ referenceKey, amount }) => referenceKey && `${referenceKey}|${amount}`,
    (line, known) => areNear(line.paidOn, known.paidOn) && agree(payerOf(line), payerOf(known)),
  );
  pair(withBalance, (line, known) => agree(line.referenceKey, known.referenceKey));
  pair(
    transferOf,
    (line, known) =>
      agree(line.referenceKey, known.referenceKey) && agree(line.balance, known.balance),
  );
  return found;
}

/** For each line, why it may repeat an earlier one although it is not known as that one. */
export async function repeatsAmong(
  db: Db,
  lines: readonly (LineFacts & { id?: string })[],
): Promise<(string | undefined)[]> {
  const stored = await linesAround(db, lines);
  const byReference = groupedBy<LineFacts & { id?: string }>(stored, (line) => line.referenceKey);
  const byTransfer = groupedBy<LineFacts & { id?: string }>(stored, withBalance);
  return lines.map((line) => {
    const [sameReference] = byReference.get(line.referenceKey ?? '') ?? [];
    const [sameTransfer] = byTransfer.get(withBalance(line)) ?? [];
    if (line.referenceKey && !sameReference) byReference.set(line.referenceKey, [line]);
    if (!sameTransfer) byTransfer.set(withBalance(line), [line]);
    const isOther = (first: typeof line) => !line.id || first.id !== line.id;
    if (sameReference && isOther(sameReference))
      return `流水号与 ${sameReference.paidOn} 的另一笔流水相同`;
    if (!sameTransfer || !isOther(sameTransfer)) return undefined;
    // Two references tell two transfers apart, unless both left the same balance.
    if (line.balance) return '与另一笔流水的日期、金额、付款方和余额都相同';
    return line.referenceKey && sameTransfer.referenceKey
      ? undefined
      : '与另一笔流水的日期、金额和付款方都相同';
  });
}
