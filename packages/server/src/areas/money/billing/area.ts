import { BILL_FAMILIES } from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { billImport } from './billImport.ts';
import { billHandlers, ownBills } from './handlers.ts';
import { billingReactions } from './reactions.ts';
import { receiptHandlers } from './receiptHandlers.ts';

export const billingArea: Area = {
  handlers: [...billHandlers, ...receiptHandlers],
  queues: {
    myUnpaidBills: {
      permission: 'bills.view',
      count: (context) => countOf(ownBills(context, { standing: 'owing' })),
    },
  },
  imports: BILL_FAMILIES.map(billImport),
  reactions: billingReactions,
};
