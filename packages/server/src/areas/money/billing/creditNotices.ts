import type { WorkContext } from '../../../platform/backend/context.ts';
import { tellOfMoney, yuan } from './billNotices.ts';
import { creditOf, type Share } from './credit.ts';

/** Writes transfers of credit into their bills' history, and tells each company once. */
export async function tellOfTransfer(
  context: WorkContext,
  action: '预收款抵扣' | '多收款转预收款',
  shares: readonly Share[],
): Promise<void> {
  const byCompany = new Map<string, { billIds: string[]; fen: number }>();
  for (const { bill, amount } of shares) {
    context.log({ subject: 'bill', subjectId: bill.id, action, note: yuan(amount) });
    const { billIds = [], fen = 0 } = byCompany.get(bill.companyId) ?? {};
    byCompany.set(bill.companyId, { billIds: [...billIds, bill.id], fen: fen + amount });
  }
  for (const [companyId, { billIds, fen }] of byCompany)
    await tellOfMoney(
      context,
      companyId,
      billIds,
      `园区已办理${action}`,
      `${action} ${yuan(fen)}，预收款余额 ${yuan(await creditOf(context.db, companyId))}。`,
    );
}
