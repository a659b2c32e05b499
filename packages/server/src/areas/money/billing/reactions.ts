import { parkDate } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { FollowUp, Reactions } from '../../../platform/backend/events.ts';
import { yuan } from './billNotices.ts';
import { visibleBills } from './billQueries.ts';

const outcomes = {
  overdue: ['已逾期', '欠费保留，企业仍可查看和缴纳，由财务继续催缴'],
  notDue: ['未到期', '不计为欠费。租金随合同终止结算，其他不应再收的请删除'],
  undated: ['未定缴费日', '推送后开始计算期限，请财务核对'],
  refundable: ['待退', '请财务在账单明细中登记退款'],
} as const;

export const billingReactions: Reactions = {
  /** Money outlasts a stay, so nothing changes; whoever confirms is shown what is open. */
  async companyMovedOut({ db, now }, { company }) {
    const part = sql<keyof typeof outcomes>`case when paid > cost then 'refundable'
      when pay_date is null then 'undated' when pay_date < ${parkDate(now)} then 'overdue' else 'notDue' end`;
    const open = await visibleBills({ db, onlyCompany: null })
      .select([part.as('part'), sql<number>`abs(cost - paid)`.as('fen')])
      .where('companyId', '=', company.id)
      .whereRef('paid', '<>', 'cost')
      .execute();
    return Object.entries(outcomes).flatMap(([key, [label, outcome]]): FollowUp[] => {
      const bills = open.filter((bill) => bill.part === key);
      const fen = bills.reduce((sum, bill) => sum + bill.fen, 0);
      const name = `${label} ${bills.length} 笔，${yuan(fen)}`;
      return bills.length > 0 ? [{ shown: { kind: '账单', name, outcome } }] : [];
    });
  },
};
