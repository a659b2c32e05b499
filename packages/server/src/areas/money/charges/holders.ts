import { addDays, type CalendarDate, type Period } from '@biopark/domain/internal';
import { groupedBy } from '../../../platform/db/groupedBy.ts';
import type { Db } from '../../../platform/db/store.ts';
import { cutAt } from '../billing/priceBook.ts';
import { holds } from '../contracts/roomHolds.ts';
import type { Room } from './roomBook.ts';

/** Days on which a room had one holder, or stood vacant. */
export interface Tenure extends Period {
  companyId: string | null;
  leased: boolean;
}

/** Who held each room on each day since `from`: its lease's company, or else the one it was allocated to. */
export async function holdersSince(db: Db, from: CalendarDate) {
  const approved = await holds(db).select('released').where('reviewState', '=', 1).execute();
  const leases = approved.filter(({ start, end }) => start <= end);
  const leasesOf = groupedBy(leases, ({ roomId }) => roomId);
  const changesOf = groupedBy(
    await db
      .selectFrom('allocationChanges')
      .selectAll()
      .where('changedOn', '>=', from)
      .orderBy('id')
      .execute(),
    ({ roomId }) => roomId,
  );
  const rows = await db.selectFrom('companies').select(['id', 'name', 'movedOutOn']).execute();
  const companies = new Map(rows.map((company) => [company.id, company]));
  const leftOn = (id: string | null) => companies.get(id ?? '')?.movedOutOn;

  function tenuresOf(room: Room, period: Period): Tenure[] {
    const own = leasesOf.get(room.id) ?? [];
    // A stay runs through the day of the move-out, whenever that was recorded.
    const changes = (changesOf.get(room.id) ?? []).map(({ formerId, changedOn }) => {
      const left = leftOn(formerId);
      return { formerId, day: left && left <= changedOn ? addDays(left, 1) : changedOn };
    });
    function allocatedOn(day: CalendarDate): string | null {
      const next = changes.find((change) => change.day > day);
      const id = next ? next.formerId : room.companyId;
      // The chore that frees a room after its lease may not have run yet.
      const lapsed = own.some(
        (lease) => lease.companyId === id && !lease.released && lease.end < day,
      );
      return lapsed ? null : id;
    }
    const turns = [
      ...own.flatMap(({ start, end }) => [start, addDays(end, 1)]),
      ...changes.map(({ day }) => day),
    ];
    return cutAt(period, turns).map((part) => {
      const lease = own.find(({ start, end }) => start <= part.start && part.start <= end);
      return {
        ...part,
        companyId: lease?.companyId ?? allocatedOn(part.start),
        leased: lease !== undefined,
      };
    });
  }

  return { tenuresOf, leases, nameOf: (id: string) => companies.get(id)?.name ?? '' };
}

export type Holders = Awaited<ReturnType<typeof holdersSince>>;
