import { describePayee, type PayeeAccountInput } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import type { Db } from '../../../platform/db/store.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { billRecipients } from '../billing/billNotices.ts';
import { contractById, payeeByNo } from './contractQueries.ts';
import type { ContractRow } from './tables.ts';

type Lease = Pick<ContractRow, 'id' | 'contractNo' | 'companyId'>;

/** Gives whether the company has anybody to tell. */
export async function tellTenant(
  context: WorkContext,
  { contractNo, companyId }: Lease,
  title: string,
  text: string,
  link = '/myBills',
): Promise<boolean> {
  const users = await billRecipients(context.db, companyId);
  await notify(context, users, { title, body: `合同 ${contractNo}：${text}`, link });
  return users.length > 0;
}

const hasHadNotice = async (db: Db, { contractNo, companyId }: Lease) =>
  (await db
    .selectFrom('bills')
    .innerJoin('issuedNotices', 'issuedNotices.billId', 'bills.id')
    .select('bills.id')
    .where('contractNo', '=', contractNo)
    .executeTakeFirst()) ??
  db
    .selectFrom('paymentNotices')
    .innerJoin('paymentNoticeLines', 'paymentNoticeLines.noticeId', 'paymentNotices.id')
    .select('paymentNotices.id')
    .where('companyId', '=', companyId)
    .where('contractNo', '=', contractNo)
    .executeTakeFirst();

/** A company that was ever issued a notice may pay its next rent to the account on it. */
export async function tellOfPayee(
  context: WorkContext,
  contract: Lease,
  formerNo: string | null,
  payee: PayeeAccountInput | undefined,
): Promise<void> {
  if (!(await hasHadNotice(context.db, contract))) return;
  const former =
    formerNo && formerNo !== payee?.accountNo ? `请勿再向原账号 ${formerNo} 汇款。` : '';
  const text = payee
    ? `收款账户已变更为 ${describePayee(payee)}。${former}此前的缴费通知单作废，请重新下载。`
    : `${former}新的收款账户将另行通知。`;
  const told = await tellTenant(context, contract, '收款账户已变更', text);
  context.log({
    subject: 'contract',
    subjectId: contract.id,
    action: told ? '通知企业' : '未能通知企业',
    note: told ? text : `该企业没有可接收消息的账号，请另行告知：${text}`,
  });
}

/** Tells each company that a notice has ever sent to the default account. */
export async function tellOfDefaultPayee(
  context: WorkContext,
  former: PayeeAccountInput,
  payee: PayeeAccountInput & { id: string },
): Promise<void> {
  const { db } = context;
  const paidThere = db
    .selectFrom('paymentNotices')
    .innerJoin('paymentNoticeLines', 'paymentNoticeLines.noticeId', 'paymentNotices.id')
    .leftJoin('contracts', 'contracts.contractNo', 'paymentNoticeLines.contractNo')
    .select('paymentNotices.companyId')
    .where('contracts.payeeId', 'is', null);
  const companies = await db
    .selectFrom('companies')
    .select(['id', 'name'])
    .where('id', 'in', paidThere)
    .orderBy('id')
    .execute();
  const warning =
    former.accountNo === payee.accountNo ? '' : `这些费用请勿再向原账号 ${former.accountNo} 汇款。`;
  const body = `除租约另有收款账户的以外，各项费用的收款账户已变更为 ${describePayee(payee)}。${warning}请重新下载缴费通知单。`;
  const unreached: string[] = [];
  for (const { id, name } of companies) {
    const users = await billRecipients(db, id);
    await notify(context, users, { title: '收款账户已变更', body, link: '/myBills' });
    if (users.length === 0) unreached.push(name);
  }
  if (unreached.length === 0) return;
  context.log({
    subject: 'payeeAccount',
    subjectId: payee.id,
    action: '未能通知企业',
    note: `这些企业没有可接收消息的账号，请另行告知：${unreached.join('、')}`,
  });
}

export async function tellUntoldTenants(context: WorkContext): Promise<void> {
  const { db } = context;
  for (const { contractId, accountNo } of await db
    .selectFrom('untoldPayees')
    .selectAll()
    .execute()) {
    const contract = await contractById(context, contractId);
    await tellOfPayee(context, contract, accountNo, await payeeByNo(db, contract.accountNo ?? ''));
    await db.deleteFrom('untoldPayees').where('contractId', '=', contractId).execute();
  }
}
