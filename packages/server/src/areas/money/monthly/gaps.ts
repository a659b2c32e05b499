import {
  billFamilies,
  firstDayOf,
  formatPeriod,
  holdsOnNotice,
  parkDate,
  type BillingGap,
  type ChargeGap,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { groupedBy } from '../../../platform/db/groupedBy.ts';
import { inBatches, unindexed } from '../../../platform/db/queries.ts';
import { billRecipients, yuan } from '../billing/billNotices.ts';
import { liveBills } from '../billing/billQueries.ts';
import { allContracts } from '../contracts/contractQueries.ts';
import { chargeOf, rentBill, standingsOf } from '../contracts/rentBills.ts';
import type { MonthPlan } from './monthPlan.ts';

type Gap = Omit<BillingGap, 'id'>;

const contractLink = (contractNo: string) =>
  `/contractManage?contractNo=${encodeURIComponent(contractNo)}`;

function chargeGap(
  { kind, family, companyId, companyName, item, message }: ChargeGap,
  month: string,
): Gap {
  const links: Record<ChargeGap['kind'], string> = {
    reading: `/meters?month=${month}`,
    holder: `/meters?month=${month}`,
    price: '/prices',
    // The company's page leads to both its leases and its rooms.
    area: `/companyManageInformation?companyId=${companyId ?? ''}`,
  };
  const named = `${billFamilies[family].label} ${item}`.trim();
  return { kind, companyName, item: named, message, link: links[kind] };
}

/** Rent from this month on that a notice would hold, if only it had a bill. */
async function unbilledInstalments(context: WorkContext, month: string): Promise<Gap[]> {
  const [first, today] = [firstDayOf(month), parkDate(context.now)];
  const leases = await allContracts(context)
    .where('reviewState', '=', 1)
    .where(sql`coalesce(contracts.terminated_on, contracts.end_date)`, '>=', first)
    .execute();
  const gaps: Gap[] = [];
  for (const batch of inBatches(leases)) {
    const bills = await liveBills(context.db, 'rent')
      .selectAll()
      .where(
        'contractNo',
        'in',
        batch.map(({ contractNo }) => contractNo),
      )
      .where('billType', '=', 'rent')
      .orderBy(unindexed('periodStart'))
      .execute();
    const rentOf = groupedBy(bills, ({ contractNo }) => contractNo ?? '');
    for (const lease of batch) {
      const rent = (rentOf.get(lease.contractNo) ?? []).map(chargeOf);
      for (const instalment of standingsOf(lease, rent)) {
        if (instalment.state !== 'missing' || instalment.end < first) continue;
        const { payDate = null, periodStart } = rentBill(lease, instalment);
        if (!holdsOnNotice({ family: 'rent', billType: 'rent', payDate, periodStart }, today))
          continue;
        gaps.push({
          kind: 'instalment',
          companyName: lease.tenantName,
          item: `合同 ${lease.contractNo}`,
          message: `${formatPeriod(instalment)} 的租金 ${yuan(instalment.amount)}没有账单`,
          link: contractLink(lease.contractNo),
        });
      }
    }
  }
  return gaps;
}

async function awaitingReview(context: WorkContext): Promise<Gap[]> {
  const contracts = await allContracts(context).where('reviewState', '=', 0).execute();
  return contracts.map(({ tenantName, contractNo, startDate }) => ({
    kind: 'review',
    companyName: tenantName,
    item: `合同 ${contractNo}`,
    message: `${startDate} 起租，审核通过前不出租金和物业费`,
    link: contractLink(contractNo),
  }));
}

async function withNobodyToTell({ db }: WorkContext, { pending }: MonthPlan): Promise<Gap[]> {
  const names = new Map(pending.map(({ companyId, companyName }) => [companyId, companyName]));
  const gaps: Gap[] = [];
  for (const [companyId, companyName] of names) {
    if ((await billRecipients(db, companyId)).length > 0) continue;
    gaps.push({
      kind: 'recipient',
      companyName,
      item: '',
      message: '没有管理员或财务账号，收不到站内消息。请企业服务人员为其开通',
      link: `/companyManageInformation?companyId=${companyId}`,
    });
  }
  return gaps;
}

export async function gapsOf(context: WorkContext, plan: MonthPlan): Promise<BillingGap[]> {
  return [
    ...plan.gaps.map((gap) => chargeGap(gap, plan.month)),
    ...(await unbilledInstalments(context, plan.month)),
    ...(await awaitingReview(context)),
    ...(await withNobodyToTell(context, plan)),
  ].map((gap, place) => ({ id: String(place), ...gap }));
}
