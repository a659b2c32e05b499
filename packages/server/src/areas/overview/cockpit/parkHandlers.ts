import { cockpitCalls as calls, parkDate } from '@biopark/domain/internal';
import { noInputSchema } from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import { handle } from '../../../platform/backend/handler.ts';
import { monthsOf } from '../../../platform/backend/monthsOf.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { monthOfSubmission, talliesBy } from '../../financing/index.ts';
import { arrearsOf, collectionOf } from '../../money/index.ts';
import { hazardsMatching } from '../../operations/index.ts';
import { companiesMatching, talliesOfRooms } from '../../people/index.ts';

const DEBTORS = 5;
const open = { access: 'cockpit.view', input: noInputSchema } as const;

export const parkHandlers = [
  handle(calls.occupancy, {
    ...open,
    title: '驾驶舱：入驻情况',
    run: async ({ db, now }) => ({
      companies: await countOf(companiesMatching(db, { state: 'settled' })),
      regions: await talliesOfRooms(db, parkDate(now), 'region'),
    }),
  }),

  handle(calls.collection, {
    ...open,
    title: '驾驶舱：收缴情况',
    slow: true,
    access: ['cockpit.view', 'bills.manage'],
    async run(context) {
      const { total, months } = await collectionOf(context, {});
      const { rows, summary } = await arrearsOf(context, {});
      const debtors = rows
        .slice(0, DEBTORS)
        .map(({ id, companyName, overdue }) => ({ id, companyName, overdue }));
      return { total, months, arrears: summary, debtors };
    },
  }),

  handle(calls.hazards, {
    ...open,
    title: '驾驶舱：安全隐患',
    async run(context) {
      const today = parkDate(context.now);
      const rows = await hazardsMatching(context, { stage: 'owed' })
        .clearSelect()
        .clearOrderBy()
        .select([
          'hazards.type',
          sql<number>`count(*)`.as('owed'),
          sql<number>`count(case when hazards.deadline < ${today} then 1 end)`.as('overdue'),
        ])
        .groupBy('hazards.type')
        .orderBy('owed', 'desc')
        .orderBy('hazards.type')
        .execute();
      return { types: rows.map(({ type, ...counts }) => ({ id: type ?? '', ...counts })) };
    },
  }),

  handle(calls.credit, {
    ...open,
    title: '驾驶舱：授信情况',
    async run({ db, now }) {
      const months = monthsOf({}, now);
      const tallies = await talliesBy({ db, months }, monthOfSubmission(months));
      return {
        months: months.map((id) => {
          const { passed = 0, credit = '0' } = tallies.get(id) ?? {};
          return { id, passed, credit };
        }),
      };
    },
  }),
];
