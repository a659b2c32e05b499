import type { Area } from '../../../platform/backend/area.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
import { yuan } from '../billing/billNotices.ts';
import { leaseSettlementHandlers } from './handlers.ts';
import { lastDay, unsettledLeases } from './queries.ts';

export const leaseSettlementsArea: Area = {
  handlers: leaseSettlementHandlers,
  queues: {
    leaseSettlements: {
      permission: 'contracts.manage',
      waiting: (context) =>
        waitingIn(unsettledLeases(context), lastDay, (lease) => ({
          id: lease.id,
          what: [
            `合同 ${lease.contractNo}`,
            lease.depositFen > 0 && `押金 ${yuan(lease.depositFen)}`,
            lease.surplusFen > 0 && `多收 ${yuan(lease.surplusFen)}`,
            lease.owedFen > 0 && `未缴 ${yuan(lease.owedFen)}`,
          ]
            .filter(Boolean)
            .join('，'),
          who: lease.tenantName,
          link: `/leaseSettlements?contractNo=${encodeURIComponent(lease.contractNo)}`,
        })),
    },
  },
};
