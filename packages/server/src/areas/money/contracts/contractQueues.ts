import { addDays, briefRooms, RENEWAL_LEAD_DAYS, startOfParkDay } from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { counting } from '../../../platform/db/queries.ts';
import { waitingAmong, waitingIn } from '../../../platform/workflow/waiting.ts';
import { yuan } from '../billing/billNotices.ts';
import { allContracts, contractsMatching } from './contractQueries.ts';

const permission = 'contracts.manage';

export const contractQueues: Area['queues'] = {
  contracts: {
    permission,
    waiting: (context) =>
      waitingIn(
        allContracts(context).where('reviewState', '=', 0),
        'contracts.createdAt',
        ({ id, contractNo, amount, tenantName }) => ({
          id,
          what: `合同 ${contractNo}，${yuan(amount)}`,
          who: tenantName,
        }),
      ),
  },
  leaseChanges: {
    permission,
    waiting: (context) =>
      waitingIn(
        allContracts(context)
          .innerJoin('leaseChanges', 'leaseChanges.contractId', 'contracts.id')
          .select('leaseChanges.effectiveOn')
          .where('leaseChanges.state', '=', 'pending'),
        'leaseChanges.createdAt',
        ({ id, contractNo, effectiveOn, tenantName }) => ({
          id,
          what: `合同 ${contractNo}，自 ${effectiveOn} 起变更`,
          who: tenantName,
        }),
      ),
  },
  endingLeases: {
    permission,
    waiting(context) {
      const leases = contractsMatching(context, { attention: 'ending' });
      return waitingAmong(counting(leases), async () =>
        (await leases.execute()).map(({ id, contractNo, roomNumber, endDate, tenantName }) => ({
          id,
          what: `合同 ${contractNo}（${briefRooms(roomNumber)}）将于 ${endDate} 到期`,
          who: tenantName,
          since: startOfParkDay(addDays(endDate, -RENEWAL_LEAD_DAYS)),
        })),
      );
    },
  },
};
