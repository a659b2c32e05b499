import { billTypeNamed } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { tellOfChange, tellOfWithdrawal } from './billNotices.ts';
import { billById, seenByCompany } from './billQueries.ts';
import { changesBetween, identityOf } from './billRows.ts';
import type { BillFacts } from './createBills.ts';
import { reckonBills } from './ledger.ts';
import type { BillRow } from './tables.ts';

/** A bill with new facts. One that is undefined stays as it was. `facts.cost` is before adjustments. */
export function revised(stored: BillRow, facts: BillFacts): BillRow {
  const given = Object.entries(facts).filter(([, value]) => value !== undefined);
  const moves = facts.companyId !== stored.companyId;
  const cost = Math.max(0, facts.cost + stored.adjusted);
  const row: BillRow = {
    ...stored,
    ...Object.fromEntries(given),
    ...(moves ? { pushedAt: null, notifiedAt: null } : { companyName: stored.companyName }),
    cost,
    adjusted: cost - facts.cost,
    version: stored.version + 1,
  };
  // Without a due date a pushed bill would never age.
  if (row.pushedAt) row.payDate ??= stored.payDate;
  if (row.family === 'rent' && !facts.billType)
    row.billType =
      row.billTypeName === stored.billTypeName ? stored.billType : billTypeNamed(row.billTypeName);
  return { ...row, identityKey: identityOf(row) };
}

/** Stores a revision with its history. A company that sees the bill is told. */
export async function saveRevision(
  context: WorkContext,
  stored: BillRow,
  row: BillRow,
  { action, reason }: { action?: string; reason?: string },
): Promise<void> {
  const { id, ...columns } = row;
  await updateRow(context.db, 'bills', id, columns);
  await reckonBills(context.db, [id]);
  const changes = changesBetween(stored, row);
  if (!changes) return;
  const note = reason ? `${changes}。原因：${reason}` : changes;
  const moves = row.companyId !== stored.companyId;
  context.log({
    subject: 'bill',
    subjectId: id,
    action: seenByCompany(stored) && !moves ? '更正账单' : action,
    note,
  });
  await (moves
    ? tellOfWithdrawal(context, stored, '这张账单不应由贵企业承担')
    : tellOfChange(context, await billById(context.db, id), '已更正', `${note}。`, stored));
}
