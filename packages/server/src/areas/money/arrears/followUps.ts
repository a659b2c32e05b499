import type { ArrearsNote, ArrearsReminder, BatchOutcome } from '@biopark/domain/internal';
import { eachOf } from '../../../platform/backend/batch.ts';
import { companyById } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { checkVersion, found } from '../../../platform/backend/refusal.ts';
import type { Db } from '../../../platform/db/store.ts';
import { pushBills } from '../billing/pushBills.ts';
import { overdueBills } from './scope.ts';
import type { FollowUpRow } from './tables.ts';

const followUpOf = async (db: Db, companyId: string): Promise<FollowUpRow> =>
  (await db
    .selectFrom('arrearsFollowUps')
    .selectAll()
    .where('companyId', '=', companyId)
    .executeTakeFirst()) ?? {
    companyId,
    note: null,
    noteVersion: 0,
    remindedAt: null,
    reminders: 0,
  };

const save = (db: Db, row: FollowUpRow) =>
  db
    .insertInto('arrearsFollowUps')
    .values(row)
    .onConflict((conflict) => conflict.column('companyId').doUpdateSet(row))
    .execute();

export async function saveNote(
  { db, log }: Context,
  { id, version, note }: ArrearsNote,
): Promise<void> {
  const company = found(await companyById(db, id), '企业');
  const followUp = await followUpOf(db, id);
  checkVersion('备注', followUp.noteVersion, version);
  await save(db, { ...followUp, note: note ?? null, noteVersion: version + 1 });
  log({ subject: 'company', subjectId: id, note: `${company.name}：${note ?? '（清空）'}` });
}

/** Pushes the company's overdue bills again. Gives the cause if nothing reached it. */
async function remindCompany(
  context: Context,
  companyId: string,
  { family, message }: ArrearsReminder,
): Promise<string | undefined> {
  const { db, now } = context;
  const bills = await overdueBills(context, { companyId, family })
    .select('id')
    .orderBy('payDate')
    .execute();
  if (bills.length === 0) return '没有逾期账单';
  const { done, skipped } = await pushBills(
    context,
    bills.map(({ id }) => id),
    { note: message },
  );
  if (done.length === 0) return skipped[0]?.reason ?? '未能推送';
  const followUp = await followUpOf(db, companyId);
  await save(db, { ...followUp, remindedAt: now.toISOString(), reminders: followUp.reminders + 1 });
  return undefined;
}

export async function remind(context: Context, reminder: ArrearsReminder): Promise<BatchOutcome> {
  return eachOf(reminder.ids, async (id) => {
    const company = await companyById(context.db, id);
    const reason = company ? await remindCompany(context, id, reminder) : '企业不存在';
    return reason ? { label: company?.name, reason } : undefined;
  });
}
