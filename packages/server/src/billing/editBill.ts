import {
  billStateOf,
  fromFen,
  parsePeriod,
  toFen,
  type Bill,
  type BillEdit,
  type BillFamily,
} from '@biopark/domain';
import type { Context } from '../backend/context.ts';
import { found, invalidFields, Refusal } from '../backend/refusal.ts';
import { companyById } from '../companies/companies.ts';
import { billsMatching, billWithIdentity } from './billQueries.ts';
import { identityOf, toBill } from './billRows.ts';
import { recordPayments, reversePayments } from './ledger.ts';

const fieldLabels = {
  companyName: '企业',
  roomNum: '房间号',
  region: '区域',
  period: '账期',
  usage: '用量',
  cost: '费用',
  payDate: '缴费日期',
  state: '缴费状态',
} as const;

const changesBetween = (before: Bill, after: Bill): string =>
  (Object.keys(fieldLabels) as (keyof typeof fieldLabels)[])
    .filter((field) => before[field] !== after[field])
    .map((field) => `${fieldLabels[field]}：${before[field] ?? '空'} → ${after[field] ?? '空'}`)
    .join('；');

export async function editBill(
  context: Context,
  family: BillFamily,
  edit: BillEdit,
): Promise<Bill> {
  const { db } = context;
  const load = async () =>
    found(
      await billsMatching(context, family, {})
        .selectAll()
        .where('id', '=', edit.id)
        .executeTakeFirst(),
      '账单',
    );
  const stored = await load();
  if (stored.version !== edit.version)
    throw new Refusal(
      'conflict',
      '该账单已被他人修改，本次修改未保存。请关闭窗口，核对最新内容后再编辑',
    );

  const { value: period, problem } = parsePeriod(edit.period);
  if (!period) throw invalidFields({ period: `账期${problem}` });
  const moves = edit.companyId !== undefined && edit.companyId !== stored.companyId;
  const company = moves
    ? found(await companyById(db, edit.companyId ?? ''), '企业')
    : { id: stored.companyId, name: stored.companyName };

  // Payments are touched only when the state is switched, never by a change of other fields.
  const switchedTo = edit.state === billStateOf(stored.cost, stored.paid) ? null : edit.state;
  const paid = switchedTo === '未支付' ? 0 : stored.paid;
  const cost = toFen(edit.cost);
  if (cost < paid)
    throw invalidFields({ cost: `费用不能低于已收金额 ${fromFen(paid)} 元，请先改为未支付` });
  if (moves && paid > 0)
    throw invalidFields({ company: '已有收款的账单不能更换企业，请先改为未支付' });

  const identity = {
    companyId: company.id,
    item: edit.roomNum,
    periodStart: period.start,
    periodEnd: period.end,
  };
  const identityKey = identityOf(identity);
  const twin = await billWithIdentity(db, { family, identityKey });
  if (twin && twin.id !== stored.id)
    throw new Refusal('conflict', '该企业在同一房间、同一账期已有账单');

  await db
    .updateTable('bills')
    .set({
      ...identity,
      identityKey,
      companyName: company.name,
      cost,
      region: edit.region,
      usage: edit.usage,
      payDate: edit.payDate,
      pushedAt: moves ? null : stored.pushedAt,
      version: stored.version + 1,
    })
    .where('id', '=', stored.id)
    .execute();
  if (switchedTo === '未支付') await reversePayments(context, stored.id);
  if (switchedTo === '已支付')
    await recordPayments(context, 'manual', [{ billId: stored.id, amount: cost - paid }]);

  const saved = toBill(await load());
  context.log({
    subject: 'bill',
    subjectId: stored.id,
    note: changesBetween(toBill(stored), saved),
  });
  return saved;
}
