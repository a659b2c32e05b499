import {
  dueDateFrom,
  parkDate,
  type BillFamily,
  type CompanyPush,
  type PushOutcome,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { inBatches } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { billNotice, billRecipients, demandOf } from './billNotices.ts';
import { visibleBills } from './billQueries.ts';
import { describeBill } from './billRows.ts';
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

async function send(context: Context, bill: BillRow, recipients: string[], note = '') {
  const { db, now, log } = context;
  const today = parkDate(now);
  const payDate = bill.payDate ?? dueDateFrom(today);
  const demand = demandOf({ ...bill, payDate }, now);
  const reminder = payDate < today ? '催缴提醒' : '缴费提醒';
  await notify(
    context,
    recipients,
    billNotice(bill, bill.pushedAt ? reminder : '待缴纳', demand + note),
  );
  await updateRow(db, 'bills', bill.id, {
    payDate,
    pushedAt: bill.pushedAt ?? now.toISOString(),
    notifiedAt: now.toISOString(),
  });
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
      await send(context, bill, users, note);
      outcome.done.push(id);
      report.sent++;
      report.recipients = users.length;
    }
  }
  return outcome;
}
