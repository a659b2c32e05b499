import {
  BILL_FAMILIES,
  billFamilies,
  billStateOf,
  lastDayOf,
  type BillFamily,
  type UnfinishedWork,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { unclaimedLines } from '../bank/unclaimedLines.ts';
import { yuan } from '../billing/billNotices.ts';
import { owing, seen, visibleBills } from '../billing/billQueries.ts';
import { countOf, unindexed } from '../../../platform/db/queries.ts';
import { lastDay, unsettledLeases } from '../leaseSettlements/queries.ts';

/** Earlier months' too, since they are missing from the figures just the same. */
async function unpushedBills({ db }: WorkContext, month: string): Promise<UnfinishedWork[]> {
  const ofFamily = unindexed('family').$castTo<BillFamily>();
  const sums = await visibleBills({ db, onlyCompany: null })
    .select([
      ofFamily.as('family'),
      sql<number>`count(*)`.as('bills'),
      sql<number>`sum(cost)`.as('fen'),
    ])
    .where(owing)
    .where(sql<boolean>`not ${seen}`)
    .where('periodStart', '<=', lastDayOf(month))
    .groupBy(ofFamily)
    .execute();
  return BILL_FAMILIES.flatMap((family) => sums.filter((sum) => sum.family === family)).map(
    ({ family, bills, fen }) => ({
      message: `${bills} 张${billFamilies[family].label}账单尚未推送，共 ${yuan(fen)}，未计入应收`,
      link: `/bill/${family}?pushState=unpushed&state=${billStateOf(family, fen, 0)}&endM=${month}`,
    }),
  );
}

async function unclaimedMoney({ db }: WorkContext, month: string): Promise<UnfinishedWork[]> {
  const { count, fen } = await unclaimedLines(db, lastDayOf(month));
  const message = `${count} 笔银行流水待认领，共 ${yuan(fen)}，未计入实收`;
  return count > 0 ? [{ message, link: '/bankLines?state=waiting' }] : [];
}

async function unsettled(context: WorkContext, month: string): Promise<UnfinishedWork[]> {
  const count = await countOf(unsettledLeases(context).where(lastDay, '<=', lastDayOf(month)));
  const message = `${count} 份已结束的合同尚未退租结算，押金和欠费仍按原样列示`;
  return count > 0 ? [{ message, link: '/leaseSettlements' }] : [];
}

/** What would change the month's figures if it were done first. */
export const unfinishedIn = async (
  context: WorkContext,
  month: string,
): Promise<UnfinishedWork[]> => [
  ...(await unclaimedMoney(context, month)),
  ...(await unpushedBills(context, month)),
  ...(await unsettled(context, month)),
];
