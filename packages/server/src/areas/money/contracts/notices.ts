import {
  billTypeLabels,
  briefRooms,
  describePayee,
  formatPeriod,
  fromFen,
  parkDate,
  type FileContent,
} from '@biopark/domain/internal';
import type { Context, WorkContext } from '../../../platform/backend/context.ts';
import { parkProfileOf } from '../../../platform/backend/parkProfile.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import type { Services } from '../../../platform/backend/services.ts';
import { inBatches } from '../../../platform/db/queries.ts';
import { glyphWarning } from '../../../platform/documents/glyphs.ts';
import { pdfFile, safeName, zipFile } from '../../../platform/documents/pdfFiles.ts';
import { visibleBills } from '../billing/billQueries.ts';
import type { BillRow } from '../billing/tables.ts';
import { rentNoticeDocument, type RentNotice } from './rentNotice.ts';

export interface BillNotice {
  billId: string;
  notice: RentNotice;
}

export interface NoticeBatch {
  notices: BillNotice[];
  warnings: string[];
}

const PAYEE = ['accountNo', 'accountName', 'accountBank'] as const;

/** A notice states what holds when it is drawn. */
export async function noticeFor(
  { db, now }: Pick<WorkContext, 'db' | 'now'>,
  bill: BillRow,
): Promise<BillNotice> {
  const contract = await db
    .selectFrom('contracts')
    .select(['contractNo', 'payeeId', 'reviewState', 'roomNumber'])
    .where('contractNo', '=', bill.contractNo ?? '')
    .executeTakeFirst();
  if (!contract) throw new Refusal('invalid', '账单未关联已登记的合同，无法出具通知单');
  const { contractNo, payeeId, reviewState } = contract;
  if (reviewState !== 1)
    throw new Refusal('invalid', `合同 ${contractNo} 尚未通过审核，无法出具通知单`);
  const payee = await db
    .selectFrom('payeeAccounts')
    .select(PAYEE)
    .where('id', '=', payeeId ?? '')
    .executeTakeFirst();
  if (!payee) throw new Refusal('invalid', `合同 ${contractNo} 尚未设置收款账户，无法出具通知单`);
  const earlier = await db
    .selectFrom('issuedNotices')
    .select(PAYEE)
    .where('billId', '=', bill.id)
    .execute();
  const company = await db
    .selectFrom('companies')
    .select('name')
    .where('id', '=', bill.companyId)
    .executeTakeFirstOrThrow();
  return {
    billId: bill.id,
    notice: {
      billNo: bill.billNo ?? bill.id,
      tenantName: company.name,
      contractNo,
      premises: bill.item || briefRooms(contract.roomNumber) || '--',
      feeName: bill.billTypeName ?? billTypeLabels[bill.billType ?? 'rent'],
      period: formatPeriod({ start: bill.periodStart, end: bill.periodEnd }),
      payDate: bill.payDate,
      receivable: fromFen(bill.cost),
      received: fromFen(bill.paid),
      outstanding: fromFen(Math.max(0, bill.cost - bill.paid)),
      ...(bill.paid > bill.cost && { refundable: fromFen(bill.paid - bill.cost) }),
      payee,
      payeeChanged: earlier.some((other) => describePayee(other) !== describePayee(payee)),
      printedOn: parkDate(now),
      park: await parkProfileOf(db),
    },
  };
}

/** Puts what each notice stated in its bill's history. */
export async function recordIssue(
  { db, now, log }: WorkContext,
  notices: BillNotice[],
): Promise<void> {
  const issuedAt = now.toISOString();
  await db
    .insertInto('issuedNotices')
    .values(notices.map(({ billId, notice }) => ({ ...notice.payee, billId, issuedAt })))
    .onConflict((conflict) => conflict.columns(['billId', ...PAYEE]).doUpdateSet({ issuedAt }))
    .execute();
  for (const { billId, notice } of notices) {
    log({
      subject: 'bill',
      subjectId: billId,
      action: '出具缴费通知单',
      note: `${notice.billNo}：${notice.tenantName} ${notice.premises} ${notice.period}，应缴 ${notice.outstanding} 元，收款账号 ${describePayee(notice.payee)}`,
    });
  }
}

/** For whoever issues or pushes these bills: what their notices cannot print. */
export async function noticeWarnings(
  context: Pick<Context, 'db' | 'onlyCompany'>,
  billIds: string[],
): Promise<string[]> {
  const warnings = new Set<string>();
  for (const ids of inBatches(billIds)) {
    const bills = await visibleBills(context)
      .innerJoin('companies', 'companies.id', 'bills.companyId')
      .innerJoin('contracts', 'contracts.contractNo', 'bills.contractNo')
      .leftJoin('payeeAccounts', 'payeeAccounts.id', 'contracts.payeeId')
      .select(['contracts.contractNo', 'companies.name', 'billNo', 'item', 'roomNumber'])
      .select(['billTypeName', 'accountName', 'accountBank'])
      .where('bills.id', 'in', ids)
      .orderBy('contracts.contractNo')
      .orderBy('bills.id')
      .execute();
    for (const { item, roomNumber, ...texts } of bills) {
      const warning = glyphWarning(`合同 ${texts.contractNo} 的缴费通知单`, [
        ...Object.values(texts),
        item || roomNumber,
      ]);
      if (warning) warnings.add(warning);
    }
  }
  return [...warnings];
}

export const noticeFile = (services: Services, notice: RentNotice): Promise<FileContent> =>
  pdfFile(services, rentNoticeDocument(notice), notice.tenantName);

/** A folder for each contract. */
export async function noticeZip(
  services: Services,
  { notices, warnings }: NoticeBatch,
): Promise<FileContent> {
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
  return zipFile(`缴费通知单_${subject}_${parkDate(services.now())}`, files, warnings);
}
