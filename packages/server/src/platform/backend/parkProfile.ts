import {
  accentShades,
  DEFAULT_PARK_NAME,
  type ParkContacts,
  type ParkModule,
  type ParkProfile,
} from '@biopark/domain/internal';
import type { Db } from '../db/store.ts';

declare module '../db/store.ts' {
  interface Tables {
    /** At most one row. */
    parkProfile: StoredProfile & { id: 'park' };
    modulesOff: { module: ParkModule };
  }
}

interface StoredProfile extends ParkContacts {
  name: string | null;
  logo: string | null;
  accent: string | null;
  version: number;
}

const UNSET: StoredProfile = {
  name: null,
  logo: null,
  accent: null,
  address: null,
  contactName: null,
  phone: null,
  email: null,
  version: 1,
};

export async function modulesOffIn(db: Db): Promise<ParkModule[]> {
  const rows = await db.selectFrom('modulesOff').select('module').orderBy('module').execute();
  return rows.map(({ module }) => module);
}

/** Who the park is. `named` is false until it has saved a name of its own. */
export async function parkProfileOf(db: Db): Promise<ParkProfile> {
  const row = await db.selectFrom('parkProfile').selectAll().executeTakeFirst();
  const { id: _id, name, ...stored } = { id: 'park', ...UNSET, ...row };
  return {
    ...stored,
    name: name ?? DEFAULT_PARK_NAME,
    named: name !== null,
    shades: stored.accent ? accentShades(stored.accent) : null,
    modulesOff: await modulesOffIn(db),
  };
}

export async function changeParkProfile(db: Db, changes: Partial<StoredProfile>): Promise<void> {
  await db
    .insertInto('parkProfile')
    .values({ id: 'park', ...UNSET, ...changes })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(changes))
    .execute();
}
