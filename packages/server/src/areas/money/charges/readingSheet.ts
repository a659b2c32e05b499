import {
  METERED_FAMILIES,
  meterKinds,
  monthName,
  type FileContent,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import type { Db } from '../../../platform/db/store.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { holdersSince } from './holders.ts';
import { meterCharges } from './meterCharges.ts';
import { daysOf } from './months.ts';
import { readingColumns, type ReadingColumns } from './readingColumns.ts';
import { roomBook, type RoomBook } from './roomBook.ts';

type Line = Omit<Record<keyof ReadingColumns, string | null>, 'month'>;

const UNREAD = {
  meterNo: null,
  multiplier: '1',
  previousReading: null,
  currentReading: null,
  oldReading: null,
  newReading: null,
};

/** For a park without meters: a water and an electricity meter for each room that is in use. */
async function occupiedRooms(db: Db, rooms: RoomBook, month: string): Promise<Line[]> {
  const days = daysOf(month);
  const holders = await holdersSince(db, days.start);
  return rooms.all.flatMap((room) => {
    const holder = holders
      .tenuresOf(room, days)
      .flatMap(({ companyId }) => companyId ?? [])
      .at(-1);
    return holder
      ? METERED_FAMILIES.map((family) => ({
          ...UNREAD,
          room: room.name,
          family: meterKinds[family],
          companyName: holders.nameOf(holder),
        }))
      : [];
  });
}

/** Every meter in use with its last reading, and this month's where it has one. It imports unchanged. */
export async function readingSheet(context: WorkContext, month: string): Promise<FileContent> {
  const { db, now } = context;
  const rooms = await roomBook(db);
  const meters = (await meterCharges(db, rooms, month))
    .filter(({ state }) => state !== 'retired')
    .map(({ meter, room, company }): Line => ({
      ...meter,
      room: room.name,
      family: meterKinds[meter.family],
      companyName: company.companyName,
    }));
  return exportFile(context, {
    title: `${monthName(month)}抄表单`,
    columns: readingColumns(rooms, now),
    records: meters.length > 0 ? meters : await occupiedRooms(db, rooms, month),
    toCells: (line) => ({ ...line, month: monthName(month) }),
    withNotes: true,
  });
}
