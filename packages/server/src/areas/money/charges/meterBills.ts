import { matchKey, MAX_BILL_NAME_LENGTH } from '@biopark/domain/internal';
import { groupedBy } from '../../../platform/db/groupedBy.ts';
import type { ChargedBill } from './chargedBills.ts';
import type { MeterInMonth } from './meterQueries.ts';
import type { Room } from './roomBook.ts';

/** A bill's 房间号. It tells a room's meters apart, and says why a replaced one's readings do not subtract. */
export function itemOf(room: Room, meter: MeterInMonth, shared: boolean): string {
  const remarks = [shared && meter.meterNo, meter.oldReading && '换表'].filter(Boolean).join('，');
  const ending = remarks && `（${remarks}）`;
  return room.name.slice(ending.length - MAX_BILL_NAME_LENGTH) + ending;
}

/** Makes a finder of the bills that charge for a meter, however they were made. */
export function meterBillFinder(bills: ChargedBill[]) {
  const byMeter = groupedBy(bills, ({ meterId }) => meterId ?? '');
  const entered = byMeter.get('') ?? [];
  const byRoom = groupedBy(
    entered.flatMap((bill) => bill.roomIds.map((roomId) => ({ roomId, bill }))),
    ({ roomId }) => roomId,
  );
  const unplaced = groupedBy(
    entered.filter(({ roomIds }) => roomIds.length === 0),
    ({ companyId }) => companyId,
  );

  /** `others` are the room's other meters of the family, and `companyIds` whoever may pay. */
  return (meter: MeterInMonth, room: Room, others: MeterInMonth[], companyIds: string[]) => {
    const showsReading = (bill: ChargedBill, { currentReading }: MeterInMonth) =>
      Number(currentReading) > 0 && bill.currentReading === currentReading;
    const names = (bill: ChargedBill, { meterKey }: MeterInMonth) =>
      meterKey !== '' && matchKey(bill.item).replace(matchKey(room.number), '').includes(meterKey);
    const isFor = (bill: ChargedBill, one: MeterInMonth) =>
      names(bill, one) || showsReading(bill, one);
    // Such as 0101 or A1-0101东 for A1-0101.
    function meansRoom(bill: ChargedBill) {
      const [item, number] = [matchKey(bill.item), matchKey(room.number)];
      return item.includes(number) || number.endsWith(item) || showsReading(bill, meter);
    }
    const ofRoom = [
      ...(byRoom.get(room.id) ?? []).map(({ bill }) => bill),
      ...companyIds.flatMap((id) => unplaced.get(id) ?? []).filter(meansRoom),
    ];
    return [
      ...(byMeter.get(meter.id) ?? []),
      ...ofRoom.filter(
        (bill) =>
          bill.family === meter.family &&
          (isFor(bill, meter) || !others.some((other) => isFor(bill, other))),
      ),
    ];
  };
}
