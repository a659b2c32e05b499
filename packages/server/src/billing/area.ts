import { BILL_FAMILIES } from '@biopark/domain';
import type { Area } from '../backend/area.ts';
import { countOf } from '../db/queries.ts';
import { billImport } from './billImport.ts';
import { billsMatching } from './billQueries.ts';
import { billingHandlers } from './handlers.ts';
import { seedBills } from './seed.ts';

export const billingArea: Area = {
  handlers: billingHandlers,
  queues: {
    unpaidWater: {
      permission: 'bills.view',
      count: (context) => countOf(billsMatching(context, 'water', { state: '未支付' })),
    },
  },
  imports: BILL_FAMILIES.map(billImport),
  seed: seedBills,
};
