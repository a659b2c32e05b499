import { companySourceCalls as calls } from '@biopark/domain/internal';
import { companySourceSchema } from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import { editableList, freeName } from '../../../platform/backend/editableList.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { isOutside } from '../companies/companies.ts';

const access = 'companies.manage';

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

  ...editableList(calls, {
    table: 'companySources',
    noun: '来源',
    titles: { add: '新增企业来源', edit: '修改企业来源' },
    subject: 'companySource',
    access,
    schema: companySourceSchema,
    columns: ({ db }, { name }, id) =>
      freeName(db.selectFrom('companySources'), id, name, { name: '已有同名来源' }),
    describe: ({ name }) => name,
  }),

  handle(calls.delete, {
    title: '删除企业来源',
    access,
    async run({ db, log }, { id }) {
      const { name } = await rowById(db.selectFrom('companySources').selectAll(), id, '企业来源');
      const users = await countOf(db.selectFrom('companies').where('sourceId', '=', id));
      if (users > 0) throw new Refusal('conflict', `有 ${users} 家企业使用该来源，不能删除`);
      await db.deleteFrom('companySources').where('id', '=', id).execute();
      log({ subject: 'companySource', subjectId: id, note: name });
    },
  }),
];
