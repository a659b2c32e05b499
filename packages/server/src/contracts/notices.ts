import { formatPeriod, fromFen, parkDate, type FileContent } from '@biopark/domain';
import type { WorkContext } from '../backend/context.ts';
import { Refusal } from '../backend/refusal.ts';
import type { Services } from '../backend/services.ts';
import type { BillRow } from '../billing/tables.ts';
import type { RentNotice } from './rentNotice.ts';

export interface BillNotice {
  billId: string;
  notice: RentNotice;
}

const PAYEE = ['accountNo', 'accountName', 'accountBank'] as const;

/** A notice that was issued before names the same payee again, whatever the contract says now. */
export async function noticeFor(
  { db, now }: Pick<WorkContext, 'db' | 'now'>,
  bill: BillRow,
): Promise<BillNotice> {
  const contract = await db
    .selectFrom('contracts')
    .select(['contractNo', 'payeeId', 'reviewState'])
    .where('contractNo', '=', bill.contractNo ?? '')
    .executeTakeFirst();
  if (!contract) throw new Refusal('invalid', '账单未关联已登记的合同，无法出具通知单');
  const { contractNo, payeeId, reviewState } = contract;
  if (reviewState !== 1)
    throw new Refusal('invalid', `合同 ${contractNo} 尚未通过审核，无法出具通知单`);
  const payee =
    (await db
      .selectFrom('issuedNotices')
      .select(PAYEE)
      .where('billId', '=', bill.id)
      .executeTakeFirst()) ??
    (await db
      .selectFrom('payeeAccounts')
      .select(PAYEE)
      .where('id', '=', payeeId ?? '')
      .executeTakeFirst());
  if (!payee) throw new Refusal('invalid', `合同 ${contractNo} 尚未设置收款账户，无法出具通知单`);
  return {
    billId: bill.id,
    notice: {
      billNo: bill.billNo ?? bill.id,
      tenantName: bill.companyName,
      contractNo,
      premises: bill.item || '--',
      feeName: bill.billTypeName ?? '租金',
      period: formatPeriod({ start: bill.periodStart, end: bill.periodEnd }),
      payDate: bill.payDate,
      receivable: fromFen(bill.cost),
      received: fromFen(bill.paid),
      outstanding: fromFen(Math.max(0, bill.cost - bill.paid)),
      payee,
      printedOn: parkDate(now),
    },
  };
}

/** Notes the payee of each notice that is issued for the first time. */
export async function recordIssue(
  { db, now, log }: WorkContext,
  notices: BillNotice[],
): Promise<void> {
  const issuedAt = now.toISOString();
  await db
    .insertInto('issuedNotices')
    .values(notices.map(({ billId, notice }) => ({ ...notice.payee, billId, issuedAt })))
    .onConflict((conflict) => conflict.column('billId').doNothing())
    .execute();
  for (const { billId, notice } of notices) {
    log({
      subject: 'bill',
      subjectId: billId,
      action: '出具缴费通知单',
      note: `${notice.billNo}：应缴 ${notice.outstanding} 元，收款账号 ${notice.payee.accountNo}`,
    });
  }
}

/** Without the signs that Windows forbids in a name or reads as a folder. */
const safeName = (text: string) => text.replace(/[\p{Cc}\\/:*?"<>|]|^\.|\.$/gu, '_');

export async function noticeFile(services: Services, notice: RentNotice): Promise<FileContent> {
  if (!services.noticePdf)
    throw new Refusal('invalid', '生成 PDF 需要服务器，请在正式运行的系统中下载');
  const tenant = Array.from(notice.tenantName).slice(0, 30).join('');
  return {
    name: `${safeName(`缴费通知单_${tenant}_${notice.billNo}`)}.pdf`,
    type: 'application/pdf',
    bytes: await services.noticePdf(notice),
  };
}

/** A folder for each contract. */
export async function noticeZip(services: Services, notices: BillNotice[]): Promise<FileContent> {
  const files: Record<string, Uint8Array> = {};
  const taken = new Set<string>();
  for (const { notice } of notices) {
    const { name, bytes } = await noticeFile(services, notice);
    const wanted = `${safeName(notice.contractNo)}/${name}`;
    let path = wanted;
    for (let copy = 2; taken.has(path.toLowerCase()); copy++)
      path = wanted.replace(/\.pdf$/, `(${copy}).pdf`);
    taken.add(path.toLowerCase());
    files[path] = bytes;
  }
  const [first, ...others] = new Set(notices.map(({ notice }) => notice.contractNo));
  const subject = others.length > 0 ? `${first}等${others.length + 1}份合同` : first;
  const { zipSync } = await import('fflate');
  return {
    name: `${safeName(`缴费通知单_${subject}_${parkDate(services.now())}`)}.zip`,
    type: 'application/zip',
    // A PDF is compressed already.
    bytes: zipSync(files, { level: 0 }),
  };
}
