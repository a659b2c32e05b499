import {
  fromFen,
  toFen,
  type Bill,
  type BillDetail,
  type BillPage,
  type BillQuery,
  type Receipt,
} from '@biopark/domain/internal';
import { COMPANIES, pageOf } from '../../../../testing/fixtures.ts';

export function bill(index: number, changes: Partial<Bill> = {}): Bill {
  const tons = 36 + ((index * 137) % 900);
  const cost = fromFen(tons * 450);
  const paid = index % 3 === 1;
  return {
    id: `bill-${index + 1}`,
    version: 1,
    family: 'water',
    companyId: `company-${index % COMPANIES.length}`,
    companyName: COMPANIES[index % COMPANIES.length] ?? '',
    roomNum: `A1-${101 + index}`,
    region: 'a',
    period: '2026.02.01-2026.02.28',
    usage: String(tons),
    cost,
    payedAmount: paid ? cost : '0.00',
    remainingAmount: paid ? '0.00' : cost,
    refundedAmount: '0.00',
    payDate: '2026-03-15',
    state: paid ? '已支付' : '未支付',
    overdueDays: paid ? 0 : 3,
    canPush: !paid,
    pushState: 'unpushed',
    notifiedAt: null,
    ...changes,
  };
}

export const bills = (count: number) => Array.from({ length: count }, (_, index) => bill(index));

/** One bill of 30,000 yuan in each state. */
export const rentBills = (
  [
    ['未付款', 0],
    ['部分结清', 1_200_000],
    ['已结清', 3_000_000],
    ['待退款', 3_050_000],
  ] as const
).map(([state, paid], index) =>
  bill(index, {
    id: `rent-${index + 1}`,
    family: 'rent',
    carrier: `A1栋 ${index + 1}层`,
    billNo: `HT2026-00${index + 1}-01`,
    contractNo: `HT2026-00${index + 1}`,
    billTypeName: '租金',
    usage: undefined,
    cost: '30000.00',
    payedAmount: fromFen(paid),
    remainingAmount: fromFen(3_000_000 - paid),
    state,
    overdueDays: index < 2 ? 3 : 0,
    canPush: index < 2,
  }),
);

export function billPage(all: Bill[], query: BillQuery = {}): BillPage {
  const rows = all.filter(
    ({ companyName, state }) =>
      companyName.includes(query.companyName ?? '') && state === (query.state ?? state),
  );
  const sum = (fenOf: (row: Bill) => number) =>
    fromFen(rows.reduce((fen, row) => fen + fenOf(row), 0));
  return {
    ...pageOf(rows, query),
    summary: {
      companyNum: new Set(rows.map((row) => row.companyId)).size,
      costSum: sum((row) => toFen(row.cost)),
      paidSum: sum((row) => toFen(row.payedAmount)),
      remainingSum: sum((row) => toFen(row.remainingAmount)),
      refundableSum: sum((row) => Math.max(0, -toFen(row.remainingAmount))),
    },
  };
}

/** The overpaid rent bill's, whatever the id. */
export const loadDetail = async (): Promise<BillDetail> => ({
  bill: rentBills.at(-1) ?? bill(0),
  ledger: ['9000.00', '12000.00', '18500.00'].map((amount, index) => ({
    id: `receipt-${index + 1}`,
    receiptNo: `SK2026031${index}0001`,
    amount,
    paidOn: `2026-03-1${index}`,
    method: '银行转账',
    reversed: index === 0,
  })),
  history: [
    {
      at: '2026-03-05T02:00:00Z',
      actor: '陈思颖',
      action: '推送账单',
      note: '待缴 30,000.00 元。',
    },
  ],
});

export const receipts = (['payment', 'refund', 'payment'] as const).map((kind, index): Receipt => ({
  id: `receipt-${index + 1}`,
  receiptNo: `${kind === 'refund' ? 'TK' : 'SK'}2026031${index}0001`,
  kind,
  companyId: `company-${index}`,
  companyName: COMPANIES[index] ?? '',
  amount: '500.00',
  paidOn: `2026-03-1${index}`,
  method: '银行转账',
  reference: null,
  note: null,
  lines: [{ billId: 'bill-1', label: '水费 A1-101（2026.02.01-2026.02.28）', amount: '500.00' }],
  recordedBy: '陈思颖',
  reversal: index === 2 ? { at: '2026-03-13T02:00:00Z', by: '陈思颖', reason: '记错了企业' } : null,
}));
