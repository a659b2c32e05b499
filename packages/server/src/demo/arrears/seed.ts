import { sql } from 'kysely';
import { inMinutes } from '../../platform/backend/context.ts';
import { insertAll } from '../../platform/db/queries.ts';
import type { DemoPark } from '../demoPark.ts';

const NOTES = [
  '已电话联系财务，答复月底前付清',
  null,
  '对用量有异议，已约工程部复核表底',
  '付款审批中，发票已寄出',
  null,
];
const DAY_MINUTES = 24 * 60;

/** The largest debtors have been chased. */
export async function seedArrears({ db, today, now }: DemoPark): Promise<void> {
  const debtors = await db
    .selectFrom('bills')
    .select('companyId')
    .whereRef('paid', '<', 'cost')
    .where('payDate', '<', today)
    .groupBy('companyId')
    .orderBy(sql`sum(cost - paid)`, 'desc')
    .limit(NOTES.length)
    .execute();
  await insertAll(
    db,
    'arrearsFollowUps',
    debtors.map(({ companyId }, index) => ({
      companyId,
      note: NOTES[index],
      noteVersion: NOTES[index] ? 1 : 0,
      remindedAt: inMinutes(now, -(index + 1) * DAY_MINUTES),
      reminders: index === 0 ? 2 : 1,
    })),
  );
}
