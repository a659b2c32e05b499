import { companySourceCalls as calls, matchKey } from '@biopark/domain/internal';
import { companySourceEditSchema, companySourceSchema } from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, found, invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { isOutside } from '../companies/companies.ts';

const access = 'companies.manage';

const sourceById = async (db: Db, id: string) =>
  found(
    await db.selectFrom('companySources').selectAll().where('id', '=', id).executeTakeFirst(),
    '企业来源',
  );

async function checkedName(db: Db, name: string, id = '') {
  const nameKey = matchKey(name);
  if (
    await countOf(
      db.selectFrom('companySources').where('nameKey', '=', nameKey).where('id', '<>', id),
    )
  )
    throw invalidFields({ name: '已有同名来源' });
  return { name, nameKey };
}

export const sourceHandlers = [
  handle(calls.list, {
    title: '企业来源',
    access: 'companies.view',
    async run({ db }) {
      const rows = await db
        .selectFrom('companySources as source')
        .leftJoin('companies', 'companies.sourceId', 'source.id')
        .select(['source.id', 'source.name', 'source.version'])
        .select([
          sql<number>`count(companies.id)`.as('total'),
          sql<number>`count(case when ${isOutside} then 1 end)`.as('outside'),
        ])
        .groupBy(['source.id', 'source.name', 'source.version'])
        .orderBy('source.id')
        .execute();
      return rows.map(({ total, ...source }) => ({ ...source, settled: total - source.outside }));
    },
  }),

  handle(calls.add, {
    title: '新增企业来源',
    access,
    input: companySourceSchema,
    async run({ db, now, log }, { name }) {
      const row = { ...(await checkedName(db, name)), id: newId(now), version: 1 };
      await db.insertInto('companySources').values(row).execute();
      log({ subject: 'companySource', subjectId: row.id, note: name });
      return { id: row.id };
    },
  }),

  handle(calls.edit, {
    title: '修改企业来源',
    access,
    input: companySourceEditSchema,
    async run({ db, log }, { id, version, name }) {
      checkVersion('该来源', (await sourceById(db, id)).version, version);
      await revise(db, 'companySources', id, await checkedName(db, name, id));
      log({ subject: 'companySource', subjectId: id, note: name });
    },
  }),

  handle(calls.delete, {
    title: '删除企业来源',
    access,
    async run({ db, log }, { id }) {
      const { name } = await sourceById(db, id);
      const users = await countOf(db.selectFrom('companies').where('sourceId', '=', id));
      if (users > 0) throw new Refusal('conflict', `有 ${users} 家企业使用该来源，不能删除`);
      await db.deleteFrom('companySources').where('id', '=', id).execute();
      log({ subject: 'companySource', subjectId: id, note: name });
    },
  }),
];
