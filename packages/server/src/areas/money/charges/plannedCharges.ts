import type { ChargeGap } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import type { NewBill } from '../billing/createBills.ts';
import { meterCharges } from './meterCharges.ts';
import { propertyCharges } from './propertyCharges.ts';
import { roomBook } from './roomBook.ts';

/**
 * The water, electricity and property bills of a month, `yyyy.MM`, that can be worked out and do
 * not exist yet, and what keeps the others from it. It writes nothing.
 */
export async function plannedCharges(
  context: WorkContext,
  month: string,
): Promise<{ bills: NewBill[]; gaps: ChargeGap[] }> {
  const rooms = await roomBook(context.db);
  const metered = await meterCharges(context.db, rooms, month);
  const property = await propertyCharges(context, rooms, month);
  return {
    bills: [
      ...metered.flatMap(({ planned }) => planned ?? []),
      ...property.flatMap(({ bill }) => bill ?? []),
    ],
    gaps: [
      ...metered.flatMap(({ gap, meter: { family }, company, item }) =>
        gap ? { ...gap, ...company, family, item } : [],
      ),
      ...property.flatMap(({ gap }) => gap ?? []),
    ],
  };
}
