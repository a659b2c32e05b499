import { OperatorError } from '../backend/refusal.ts';
import { firstTables } from './migrations/001-first-tables.ts';
import type { Db, Store } from './store.ts';

/** In order. A released migration never changes; add another. */
const migrations: Record<string, (db: Db) => Promise<void>> = {
  '001-first-tables': firstTables,
};

/** Brings the database up to date in one transaction, so that a failure leaves it as it was. */
export const migrate = (store: Store): Promise<void> =>
  store.alter(async (db) => {
    await db.schema
      .createTable('migrations')
      .ifNotExists()
      .addColumn('name', 'text', (column) => column.primaryKey())
      .execute();
    const applied = (await db.selectFrom('migrations').select('name').execute()).map(
      ({ name }) => name,
    );
    if (applied.some((name) => !(name in migrations)))
      throw new OperatorError('数据库由更新版本的 biopark 创建，请先升级程序');
    for (const [name, run] of Object.entries(migrations)) {
      if (applied.includes(name)) continue;
      await run(db);
      await db.insertInto('migrations').values({ name }).execute();
    }
  });
