import { BILL_FAMILIES } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Area } from '../../../platform/backend/area.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
import { adjustmentHandlers } from './adjustmentHandlers.ts';
import { billImport } from './billImport.ts';
import { billFinder, receiptFinder } from './finders.ts';
import { billHandlers, ownBills } from './handlers.ts';
import { billingReactions } from './reactions.ts';
import { receiptHandlers } from './receiptHandlers.ts';
import { billRegions } from './regionUse.ts';
import { waitingBill } from './waitingBill.ts';

export const billingArea: Area = {
  handlers: [...billHandlers, ...receiptHandlers, ...adjustmentHandlers],
  queues: {
    myUnpaidBills: {
      permission: 'bills.view',
      waiting: (context) =>
        waitingIn(
          ownBills(context, { standing: 'owing' }).selectAll(),
          sql`coalesce(pushed_at, created_at)`,
          waitingBill,
        ),
    },
  },
  imports: BILL_FAMILIES.map(billImport),
  reactions: billingReactions,
  listUses: { regions: billRegions },
  finders: [billFinder, receiptFinder],
};
