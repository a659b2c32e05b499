import {
  dueDateFrom,
  parkDate,
  type BillFamily,
  type CompanyPush,
  type PushOutcome,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { inBatches } from '../../../platform/db/queries.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { billNotice, billRecipients, demandOf, yuan } from './billNotices.ts';
import { visibleBills } from './billQueries.ts';
import { describeBill } from './billRows.ts';
import { tellOfTransfer } from './creditNotices.ts';
import { publishBills } from './publishBills.ts';
import { heldByContract } from './showBills.ts';
import type { BillRow } from './tables.ts';

export interface PushOptions {
  /** Added to each message. */
  note?: string;
  /** Bills of other families count as missing. @default any */
  family?: BillFamily;
}

function obstacleTo(bill: BillRow, held: boolean, recipients: string[]): string | null {
  if (bill.paid >= bill.cost) return '账单已结清';
  if (held) return '合同未通过审核';
  return recipients.length === 0 ? '该企业没有可接收账单的账号' : null;
}

/** `bill` is as it was before the push, and `credited` what the company's credit then paid of it. */
async function tell(
  context: Context,
  bill: BillRow,
  recipients: string[],
  credited: number,
  note = '',
) {
  const { now, log } = context;
  const today = parkDate(now);
  const payDate = bill.payDate ?? dueDateFrom(today);
  const demand =
    (credited > 0 ? `已用预收款抵扣 ${yuan(credited)}，` : '') +
    demandOf({ ...bill, payDate, paid: bill.paid + credited }, now);
  const reminder = payDate < today ? '催缴提醒' : '缴费提醒';
  const event = bill.paid + credited >= bill.cost ? '已抵扣' : bill.pushedAt ? reminder : '待缴纳';
  await notify(context, recipients, billNotice(bill, event, demand + note));
  log({
    subject: 'bill',
    subjectId: bill.id,
    action: bill.pushedAt ? '催缴提醒' : '推送账单',
    note: demand + note,
  });
}

/** Sends each bill to its company's administrators and finance users. A second push is a reminder. */
export async function pushBills(
  context: Context,
  ids: readonly string[],
  { note, family }: PushOptions = {},
): Promise<PushOutcome> {
  const outcome: PushOutcome = { done: [], skipped: [], companies: [] };
  const companies = new Map<string, { users: string[]; report: CompanyPush }>();
  async function companyOf({ companyId, companyName }: BillRow) {
    const known = companies.get(companyId);
    if (known) return known;
    const users = await billRecipients(context.db, companyId);
    const report: CompanyPush = {
      companyId,
      companyName,
      sent: 0,
      skipped: 0,
      recipients: 0,
      reasons: [],
    };
    outcome.companies.push(report);
    companies.set(companyId, { users, report });
    return { users, report };
  }

  const sent: BillRow[] = [];
  for (const batch of inBatches([...new Set(ids)])) {
    const rows = await visibleBills(context).selectAll().where('id', 'in', batch).execute();
    const held = await heldByContract(context.db, rows);
    for (const id of batch) {
      const bill = rows.find((row) => row.id === id && row.family === (family ?? row.family));
      if (!bill) {
        outcome.skipped.push({ id, label: id, reason: '账单不存在' });
        continue;
      }
      const { users, report } = await companyOf(bill);
      const reason = obstacleTo(bill, held.has(id), users);
      if (reason) {
        outcome.skipped.push({ id, label: describeBill(bill), reason });
        report.skipped++;
        if (!report.reasons.includes(reason)) report.reasons.push(reason);
        continue;
      }
      sent.push(bill);
      outcome.done.push(id);
      report.sent++;
      report.recipients = users.length;
    }
  }
  const shares = await publishBills(context, sent);
  const credited = new Map(shares.map(({ bill, amount }) => [bill.id, amount]));
  // Credit pays the oldest first, which may be a bill that was pushed before.
  const pushed = new Set(outcome.done);
  await tellOfTransfer(
    context,
    '预收款抵扣',
    shares.filter(({ bill }) => !pushed.has(bill.id)),
  );
  for (const bill of sent)
    await tell(context, bill, (await companyOf(bill)).users, credited.get(bill.id) ?? 0, note);
  return outcome;
}
