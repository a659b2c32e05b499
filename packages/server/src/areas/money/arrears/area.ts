import type { Area } from '../../../platform/backend/area.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
import { waitingBill } from '../billing/index.ts';
import { arrearsHandlers } from './handlers.ts';
import { overdueBills } from './scope.ts';

export const arrearsArea: Area = {
  handlers: arrearsHandlers,
  queues: {
    overdueBills: {
      permission: 'bills.manage',
      waiting: (context) =>
        waitingIn(overdueBills(context, {}).selectAll('bills'), 'payDate', (bill) => ({
          ...waitingBill(bill),
          link: `/bill/${bill.family}?companyId=${bill.companyId}&id=${bill.id}`,
        })),
    },
  },
};
