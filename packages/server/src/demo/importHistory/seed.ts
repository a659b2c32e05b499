import {
  addMonths,
  billFamilies,
  startOfMonth,
  startOfParkDay,
  type BillFamily,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import { newId } from '../../platform/db/ids.ts';
import { insertRow } from '../../platform/db/rows.ts';
import type { DemoPark } from '../demoPark.ts';

const HOUR_MS = 3_600_000;
const IMPORTED: BillFamily[] = ['water', 'wattage', 'propertyManage'];

/** Last month's meter and property bills came from sheets, one of them at the second attempt. */
export async function seedImports({ db, now, today, users }: DemoPark): Promise<void> {
  const month = addMonths(startOfMonth(today), -1);
  const actorName = users.get('finance')?.realname ?? '';
  // On the morning of the 1st, and never in the future.
  const morning = Math.min(
    Date.parse(startOfParkDay(startOfMonth(today))) + 9 * HOUR_MS,
    now.getTime() - HOUR_MS,
  );
  const minutesIn = (minutes: number) => new Date(morning + minutes * 60_000);

  for (const [index, kind] of IMPORTED.entries()) {
    const { created, total } = await db
      .selectFrom('bills')
      .select([
        sql<number>`count(*)`.as('created'),
        sql<number>`coalesce(sum(cost), 0)`.as('total'),
      ])
      .where((eb) => eb.and({ family: kind, periodStart: month }))
      .executeTakeFirstOrThrow();
    const title = `${month.slice(0, 4)}年${Number(month.slice(5, 7))}月${billFamilies[kind].label}`;
    const record = (at: Date, fileName: string) => ({
      id: newId(at),
      kind,
      fileName,
      actorName,
      createdAt: at.toISOString(),
      created,
      overwritten: 0,
      total,
    });
    if (index === 0) {
      const undone = { undoneAt: minutesIn(2).toISOString(), undoneBy: actorName, leftStanding: 0 };
      await insertRow(db, 'imports', {
        ...record(minutesIn(1), `${title}（初稿）.xls`),
        ...undone,
      });
    }
    const stored = record(minutesIn(5 + index * 4), `${title}.xlsx`);
    await db.insertInto('imports').values(stored).execute();
    await db
      .updateTable('bills')
      .set({ importId: stored.id })
      .where((eb) => eb.and({ family: kind, periodStart: month }))
      .execute();
  }
}
