import { addDays, settlementSheetOf, startOfParkDay } from '@biopark/domain/internal';
import { createPaidBills } from '../../areas/money/billing/createBills.ts';
import { allContracts, daysHeld } from '../../areas/money/contracts/contractQueries.ts';
import { depositBill } from '../../areas/money/contracts/leaseDeposit.ts';
import { bookSettlement } from '../../areas/money/leaseSettlements/bookSettlement.ts';
import { standingOf } from '../../areas/money/leaseSettlements/openItems.ts';
import type { LogEntry } from '../../platform/backend/context.ts';
import { updateRow } from '../../platform/db/rows.ts';
import type { DemoPark } from '../demoPark.ts';
import { logPastSteps } from '../pastSteps.ts';

const DEPOSIT = 2_000_000;
const TEN_O_CLOCK_MS = 10 * 3_600_000;

/** Of two leases that are over, the one that expired is settled and the terminated one waits. */
export async function seedLeaseSettlements(park: DemoPark): Promise<void> {
  const { db, services, companies, users } = park;
  const author = users.get('finance');
  const leases = await allContracts(park)
    .where('contracts.companyId', 'in', ['', ...companies.slice(0, 8).map(({ id }) => id)])
    .where('reviewState', '=', 1)
    .where('deposit', 'is', null)
    .where('movedOutOn', 'is', null)
    .execute();
  const expired = leases.find(({ status }) => status === 'expired');
  const terminated = leases.find(({ status }) => status === 'terminated');
  if (!author || !expired) return;

  const ended = terminated ? [expired, terminated] : [expired];
  for (const { id } of ended) await updateRow(db, 'contracts', id, { deposit: DEPOSIT });
  const deposits = await createPaidBills(
    { db, now: park.now, author: { id: null, realname: '演示数据' } },
    ended.map((lease) => ({
      bill: { ...depositBill(lease, DEPOSIT), pushedAt: startOfParkDay(lease.startDate) },
      amount: DEPOSIT,
      paidOn: lease.startDate,
    })),
    new Date(startOfParkDay(expired.startDate)),
  );

  const paidOn = addDays(daysHeld(expired).end, 3);
  const now = new Date(Date.parse(startOfParkDay(paidOn)) + TEN_O_CLOCK_MS);
  const items = {
    deposits: deposits.slice(0, 1),
    overpaid: [],
    debts: [],
    credit: 0,
    stays: false,
  };
  const entries: LogEntry[] = [];
  await bookSettlement(
    { db, now, services, author, log: (entry) => void entries.push(entry), afterCommit() {} },
    {
      contract: expired,
      items,
      sheet: settlementSheetOf(standingOf(items), { keptAmount: '1800' }),
      keptReason: '实验室墙面开孔未恢复，按报价扣留修复费',
      refund: { paidOn, method: '银行转账' },
    },
  );
  for (const { subject, subjectId, action = '', note } of entries)
    if (subject && subjectId)
      await logPastSteps(db, subject, [{ subjectId, at: now, by: author, action, note }]);
}
