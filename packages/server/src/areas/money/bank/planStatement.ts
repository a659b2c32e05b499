import type { Company, ImportTally } from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import { yuan } from '../billing/billNotices.ts';
import { nameBill } from '../billing/billRows.ts';
import { allocator, type Allocation } from './allocation.ts';
import { nameEntered, type Entered } from './enteredMoney.ts';
import { judgeLines } from './judgeLines.ts';
import type { LineFacts } from './tables.ts';

/** What the import does with one new line. `index` is its place among those given. */
export type LinePlan = { line: LineFacts; index: number; why: string } & (
  | { result: 'booked'; company: Company; allocation: Allocation }
  | { result: 'entered'; company: Company; entered: Entered }
  | { result: 'waiting'; company?: undefined }
);

/** In the order in which the money came, since a statement may list the newest first. */
export async function planStatement(db: Db, lines: readonly LineFacts[]): Promise<LinePlan[]> {
  const dated = lines.map((line, index) => ({ line, index }));
  if ((lines[0]?.paidOn ?? '') > (lines.at(-1)?.paidOn ?? '')) dated.reverse();
  dated.sort(
    (a, b) => Number(a.line.paidOn > b.line.paidOn) - Number(a.line.paidOn < b.line.paidOn),
  );
  const judged = await judgeLines(
    db,
    dated.map(({ line }) => line),
  );
  const allocate = await allocator(
    db,
    judged.flatMap(({ company }) => company?.id ?? []),
  );
  return judged.map(({ line, company, why, clues, named }, place): LinePlan => {
    const known = { line, index: dated[place]?.index ?? place, why };
    if (named?.amount === line.amount)
      return {
        ...known,
        why: `流水号与 ${nameEntered(named)} 相同`,
        result: 'entered',
        company: named.company,
        entered: named,
      };
    if (!company) return { ...known, result: 'waiting' };
    return {
      ...known,
      result: 'booked',
      company,
      allocation: allocate(company.id, line.amount, clues),
    };
  });
}

const resultLabels = { booked: '自动入账', entered: '已手工登记', waiting: '待认领' } as const;

const LISTED_BILLS = 3;

function describeAllocation({ shares, credit }: Allocation): string {
  const rest = shares.slice(LISTED_BILLS);
  return [
    ...shares.slice(0, LISTED_BILLS).map(({ bill, amount }) => `${nameBill(bill)} ${yuan(amount)}`),
    rest.length > 0 &&
      `另 ${rest.length} 张账单 ${yuan(rest.reduce((fen, { amount }) => fen + amount, 0))}`,
    credit > 0 && `预收款 ${yuan(credit)}`,
  ]
    .filter(Boolean)
    .join('；');
}

/** The plans as the preview's cells, in the order of the file. */
export function describePlans(plans: readonly LinePlan[]) {
  const cells: Record<string, string>[] = [];
  for (const plan of plans)
    cells[plan.index] = {
      result: resultLabels[plan.result],
      why: plan.why,
      ...(plan.company && { company: plan.company.name }),
      ...(plan.result === 'booked' && { pays: describeAllocation(plan.allocation) }),
    };
  const tallies = Object.entries(resultLabels).flatMap(([result, label]): ImportTally[] => {
    const count = plans.filter((plan) => plan.result === result).length;
    return count > 0 ? [{ label, count }] : [];
  });
  return { cells, tallies };
}
