import {
  formatInstant,
  loanBankStateLabel,
  loanStateLabels,
  loanTermInYears,
  type FileContent,
  type Loan,
  type LoanOffer,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { toLoans } from './loanViews.ts';
import { loansMatching, viewerOf } from './viewer.ts';

const columns = {
  orderNumber: exportColumn('订单号', 'text', 18),
  enterpriseName: exportColumn('企业名称', 'text', 36),
  uscc: exportColumn('统一社会信用代码', 'text', 22),
  controllerName: exportColumn('实际控制人'),
  controllerMobile: exportColumn('实际控制人电话'),
  products: exportColumn('申请产品', 'text', 28),
  debt: exportColumn('意向债权融资（万元）', 'number', 22),
  equity: exportColumn('意向股权融资（万元）', 'number', 22),
  createTime: exportColumn('创建时间', 'text', 18),
  updateTime: exportColumn('更新时间', 'text', 18),
  state: exportColumn('审核状态'),
  bank: exportColumn('授信机构', 'text', 24),
  amount: exportColumn('授信金额（万元）', 'number', 18),
  rate: exportColumn('利率（%）', 'number'),
  term: exportColumn('期限（年）', 'number'),
};

interface Line {
  loan: Loan;
  offer: LoanOffer | undefined;
  first: boolean;
}

function toCells({ loan, offer, first }: Line) {
  // Only on the first line, so that a column's sum counts each application once. A draft's are unchecked.
  const asked = (amount: string) => (first && loan.orderNumber ? amount : null);
  return {
    orderNumber: loan.orderNumber,
    enterpriseName: loan.enterpriseName,
    uscc: loan.uscc,
    controllerName: loan.actualControllerName,
    controllerMobile: loan.actualControllerMobile,
    products: loan.productList.map(({ productName }) => productName).join('、'),
    debt: asked(loan.intendedFinancingAmountClaims),
    equity: asked(loan.intendedFinancingAmountStockRight),
    createTime: formatInstant(loan.createTime),
    updateTime: formatInstant(loan.updateTime),
    state:
      loan.bankState === loan.checkState
        ? loanBankStateLabel(loan.bankState)
        : loanStateLabels[loan.checkState],
    bank: offer?.creditInstitutions ?? null,
    amount: offer?.creditAmount ?? null,
    rate: offer?.interestRate ?? null,
    term: offer ? loanTermInYears(offer.term) : null,
  };
}

/** A line for each offer, and one for an application that has none. */
export async function exportLoans(
  context: Context,
  { baseIds }: { baseIds: string[] },
): Promise<FileContent> {
  const viewer = await viewerOf(context);
  const records = await loansMatching(viewer, {}).where('loans.id', 'in', baseIds).execute();
  if (records.length === 0) throw new Refusal('notFound', '所选申请不存在或已被删除');
  const lines = (await toLoans(viewer, records)).flatMap((loan) =>
    (loan.creditInstitutions.length > 0 ? loan.creditInstitutions : [undefined]).map(
      (offer, place) => ({ loan, offer, first: place === 0 }),
    ),
  );
  return exportFile(context, { title: '贷款申请', columns, records: lines, toCells });
}
