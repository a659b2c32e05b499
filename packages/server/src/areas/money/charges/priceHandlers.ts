import {
  addDays,
  billFamilies,
  parkDate,
  priceCalls,
  priceUnits,
  type Price,
} from '@biopark/domain/internal';
import { idsSchema, priceQuerySchema, priceSchema } from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import { deleteEach } from '../../../platform/backend/batch.ts';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import { editableList } from '../../../platform/backend/editableList.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { listOf } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companiesNamed } from '../billing/billQueries.ts';

const access = 'bills.manage';

const owner = sql<string>`coalesce(prices.company_id, '')`;

const prices = (db: Db) =>
  db
    .selectFrom('prices')
    .leftJoin('companies', 'companies.id', 'prices.companyId')
    .selectAll('prices')
    .select([
      'companies.name as companyName',
      sql<string | null>`(select min(later.start_date) from prices as later
        where later.family = prices.family and coalesce(later.company_id, '') = ${owner}
          and later.start_date > prices.start_date)`.as('nextStart'),
    ]);

type Terms = Pick<Price, 'family' | 'startDate'> & Partial<Pick<Price, 'companyId' | 'unitPrice'>>;

const describe = ({ family, companyId, startDate, unitPrice }: Terms) =>
  `${companyId ? '企业' : '园区'}${billFamilies[family].label}自 ${startDate} 起 ${unitPrice ? `${unitPrice} ${priceUnits[family]}` : '按园区标准'}`;

export const priceHandlers = [
  handle(priceCalls.list, {
    title: '收费标准列表',
    sorts: ['family', 'companyName', 'startDate', 'unitPrice'],
    access,
    input: priceQuerySchema,
    run({ db, now }, { family, companyName, ...paging }) {
      const today = parkDate(now);
      let query = prices(db).orderBy(owner).orderBy('family', 'desc').orderBy('startDate', 'desc');
      if (family) query = query.where('family', '=', family);
      if (companyName) query = query.where('companyId', 'in', companiesNamed(db, companyName));
      return listOf(query, paging, ({ nextStart, ...price }): Price => ({
        ...price,
        endDate: nextStart && addDays(nextStart, -1),
        state:
          price.startDate > today ? 'coming' : nextStart && nextStart <= today ? 'past' : 'current',
      }));
    },
  }),

  ...editableList(priceCalls, {
    table: 'prices',
    noun: '收费标准',
    titles: { add: '新增收费标准', edit: '编辑收费标准' },
    subject: 'price',
    access,
    schema: priceSchema,
    async columns(context, { family, companyId, startDate, unitPrice, note }, id) {
      if (companyId) await companyFor(context, companyId, { afterMoveOut: true });
      const twin = await context.db
        .selectFrom('prices')
        .select('id')
        .where((eb) => eb.and({ family, startDate }))
        .where(owner, '=', companyId ?? '')
        .executeTakeFirst();
      if (twin && twin.id !== id)
        throw invalidFields({ startDate: '已有从这一天起的同类单价，请修改那一条' });
      return {
        family,
        startDate,
        companyId: companyId ?? null,
        unitPrice: unitPrice ?? null,
        note: note ?? null,
      };
    },
    describe: (price, stored) => (stored ? `${describe(stored)} → ` : '') + describe(price),
  }),

  handle(priceCalls.delete, {
    title: '删除收费标准',
    access,
    input: idsSchema('删除'),
    async run({ db, log }, { ids }) {
      const rows = await prices(db).where('prices.id', 'in', ids).execute();
      const records = rows.map((row) => ({
        id: row.id,
        label: [row.companyName, describe(row)].filter(Boolean).join(' '),
      }));
      return deleteEach(ids, records, async ({ id, label }) => {
        await db.deleteFrom('prices').where('id', '=', id).execute();
        log({ subject: 'price', subjectId: id, note: label });
      });
    },
  }),
];
