import type { FollowUp, Reactions } from '../../../platform/backend/events.ts';
import { yuan } from '../billing/billNotices.ts';
import { balanceOf } from './balances.ts';

const held = [
  ['credit', '预收款', '保留在企业账户，请财务用于抵扣或退还'],
  ['depositHeld', '押金', '继续保管，请财务在退租结算中抵扣、扣留或退还'],
] as const;

export const companyAccountReactions: Reactions = {
  /** Nothing changes; whoever confirms is shown what the park still holds of the company's money. */
  async companyMovedOut(context, { company }) {
    const balance = await balanceOf(context, company.id);
    return held.flatMap(([figure, label, outcome]): FollowUp[] =>
      balance[figure] > 0
        ? [{ shown: { kind: '企业账户', name: `${label} ${yuan(balance[figure])}`, outcome } }]
        : [],
    );
  },
};
