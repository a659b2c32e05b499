import { parkDate } from '@biopark/domain';
import { areas } from '../backend/areas.ts';
import { isEmptyPark } from '../backend/parkSettings.ts';
import { OperatorError } from '../backend/refusal.ts';
import type { Services } from '../backend/services.ts';
import { seedCompanies } from '../companies/seed.ts';
import type { Store } from '../db/store.ts';
import { DEMO_PASSWORD } from './accounts.ts';
import type { DemoPark } from './demoPark.ts';
import { Names } from './names.ts';
import { Random } from './random.ts';

export interface DemoSize {
  companies?: number;
  months?: number;
}

/** Fills an empty park with invented data, dated from today. */
export async function seedDemo(
  store: Store,
  services: Services,
  { companies = 40, months = 12 }: DemoSize = {},
): Promise<void> {
  const passwordHash = await services.passwords.hash(DEMO_PASSWORD);
  await store.write(async (db) => {
    if (!(await isEmptyPark(db))) throw new OperatorError('园区已有数据，演示数据只能写入空园区');
    const now = services.now();
    const random = new Random(20_260_101);
    const park: DemoPark = {
      db,
      services,
      now,
      today: parkDate(now),
      months,
      random,
      names: new Names(random),
      passwordHash,
      companies: [],
      freeRooms: [],
      users: new Map(),
    };
    await db
      .insertInto('parkSettings')
      .values({ name: 'demo', value: now.toISOString() })
      .execute();
    await seedCompanies(park, companies);
    // Each area has its own sequence, so that a change to one leaves the others' data alone.
    for (const area of areas) await area.seed?.({ ...park, random: new Random(20_260_101) });
  });
}
