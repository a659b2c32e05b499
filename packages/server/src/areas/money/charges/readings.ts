import {
  MAX_AMOUNT,
  monthAfter,
  monthName,
  readingProblem,
  usageCost,
  usageOf,
  type MeterMonthKey,
  type ReadingInput,
} from '@biopark/domain/internal';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import {
  checkVersion,
  invalidFields,
  Refusal,
  rowById,
} from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { insertRow, revise, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { billWithIdentity } from '../billing/billQueries.ts';
import { originalOf } from '../billing/billRows.ts';
import { revised, saveRevision } from '../billing/reviseBill.ts';
import { meterCharges } from './meterCharges.ts';
import { billsOfReadings, metersIn, serviceProblem } from './meterQueries.ts';
import { daysOf, isAhead } from './months.ts';
import { roomBook } from './roomBook.ts';

export const meterInMonth = (db: Db, id: string, month: string) =>
  rowById(metersIn(db, month), id, '水电表', 'meters.id');

const billOf = (db: Db, id: string, month: string) =>
  billsOfReadings(db, [id], month).executeTakeFirst();

/** Takes the meter for a change, which outdates every form that has read it. */
async function changing({ db }: Context, { id, version, month }: MeterMonthKey) {
  const meter = await meterInMonth(db, id, month);
  checkVersion('该表的读数', meter.version, version);
  await revise(db, 'meters', id, {});
  return meter;
}

/** Why a reading can be neither removed nor replaced without a word, if so. */
export function obstacleToChange(billed: boolean, later: string | null): string | undefined {
  if (billed) return '该读数已出账，请在抄表中用“更正读数”修改';
  return later ? `${monthName(later)}的读数以它为上期读数，请在抄表中更正` : undefined;
}

/**
 * Brings a month's bill into line with the meter's readings, at the price that it was billed at.
 * A cost that a clerk has typed over stays.
 */
async function reviseBillOf(context: Context, id: string, month: string, reason?: string) {
  const { db } = context;
  const [bill, meter] = [await billOf(db, id, month), await meterInMonth(db, id, month)];
  const { previousReading, currentReading, multiplier, monthBefore } = meter;
  if (!bill || !currentReading) return;
  const usage = usageOf({ ...meter, currentReading }, multiplier);
  const from = monthBefore && daysOf(monthAfter(monthBefore, 1)).start;
  const facts = {
    previousReading,
    currentReading,
    multiplier,
    usage,
    periodStart: from && from > bill.periodStart ? from : bill.periodStart,
  };
  if ((Object.keys(facts) as (keyof typeof facts)[]).every((key) => facts[key] === bill[key]))
    return;
  if (!reason)
    throw invalidFields({ reason: `${monthName(month)}的账单将随之更正，请输入更正原因` });
  const { unitPrice } = bill;
  const workedOut =
    unitPrice && bill.usage && usageCost(bill.usage, unitPrice) === originalOf(bill);
  const cost = workedOut ? usageCost(usage, unitPrice) : originalOf(bill);
  if (cost > MAX_AMOUNT * 100) throw invalidFields({ currentReading: '算出的费用过大，请核对' });
  const row = revised(bill, { ...bill, ...facts, cost });
  if (row.identityKey !== bill.identityKey && (await billWithIdentity(db, row)))
    throw new Refusal('conflict', `${monthName(month)}另有一张相同的账单，请先删除其中一张`);
  await saveRevision(context, bill, row, { action: '更正读数', reason });
}

export async function saveReading(context: Context, input: ReadingInput): Promise<void> {
  const { db, now, log } = context;
  const { id, month, currentReading, oldReading = null, paidBy = 'holder', reason } = input;
  const meter = await changing(context, input);
  const refusal = isAhead(month, now)
    ? `${monthName(month)}还没有到`
    : serviceProblem(meter, month);
  if (refusal) throw new Refusal('invalid', refusal);
  const company =
    paidBy === 'company'
      ? await companyFor(context, input.companyId, { afterMoveOut: true })
      : null;
  const columns = {
    currentReading,
    oldReading,
    newReading: input.newReading ?? (oldReading && '0'),
    paidBy,
    companyId: company?.id ?? null,
  };
  const fault = readingProblem({ ...meter, ...columns });
  if (fault) throw invalidFields({ [fault.field]: fault.message });
  const repointed = paidBy !== meter.paidBy || columns.companyId !== meter.companyId;
  if (repointed && (await billOf(db, id, month)))
    throw invalidFields({ paidBy: '已经出账。要更换缴费方，请先删除账单，再重新出账' });

  if (meter.readingId) await updateRow(db, 'meterReadings', meter.readingId, columns);
  else await insertRow(db, 'meterReadings', { id: newId(now), meterId: id, month, ...columns });
  await reviseBillOf(context, id, month, reason);
  if (meter.monthAfter) {
    const next = await meterInMonth(db, id, meter.monthAfter);
    if (readingProblem({ ...next, currentReading: next.currentReading ?? '0' }))
      throw invalidFields({
        currentReading: `不能大于${monthName(meter.monthAfter)}的读数 ${next.oldReading ?? next.currentReading}，请先更正那一期`,
      });
    await reviseBillOf(context, id, meter.monthAfter, reason);
  }
  const notes = [
    `${monthName(month)}：${meter.currentReading ? `${meter.currentReading} → ` : ''}${currentReading}`,
    oldReading && `换表，旧表止数 ${oldReading}，新表起数 ${columns.newReading}`,
    paidBy !== 'holder' && `由${company?.name ?? '园区'}承担`,
    reason && `原因：${reason}`,
  ];
  log({ subject: 'meter', subjectId: id, note: notes.filter(Boolean).join('。') });
}

export async function clearReading(context: Context, key: MeterMonthKey): Promise<void> {
  const { db, log } = context;
  const { id, month } = key;
  const { readingId, currentReading, monthAfter: later } = await changing(context, key);
  if (!readingId) throw new Refusal('conflict', `${monthName(month)}还没有读数`);
  const obstacle = obstacleToChange(Boolean(await billOf(db, id, month)), later);
  if (obstacle) throw new Refusal('conflict', obstacle);
  await db.deleteFrom('meterReadings').where('id', '=', readingId).execute();
  log({ subject: 'meter', subjectId: id, note: `${monthName(month)}：${currentReading}` });
}

export async function rebill(context: Context, key: MeterMonthKey): Promise<void> {
  const { db, log } = context;
  const { id, month } = key;
  await changing(context, key);
  const charges = await meterCharges(db, await roomBook(db), month);
  const charge = charges.find(({ meter }) => meter.id === id);
  if (charge?.state !== 'withdrawn') throw new Refusal('conflict', '该表本期没有被删除的账单');
  const deleted = new Set(charge.bills?.flatMap((bill) => (bill.deletedAt ? bill.id : [])));
  await insertAll(
    db,
    'releasedBills',
    [...deleted].map((billId) => ({ billId })),
  );
  log({ subject: 'meter', subjectId: id, note: monthName(month) });
}
