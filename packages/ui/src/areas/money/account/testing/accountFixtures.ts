import type { Balance, CompanyAccount, CompanyAccountDetail } from '@biopark/domain/internal';
import { COMPANIES } from '../../../../testing/fixtures.ts';
import { bill, receipts, rentBills } from '../../billing/testing/billFixtures.ts';

export const balance: Balance = {
  billed: '30162.00',
  adjusted: '-62.00',
  received: '30535.52',
  refunded: '0.00',
  owed: '100.00',
  surplus: '500.00',
  credit: '35.52',
  depositHeld: '18000.00',
  depositOwed: '0.00',
  due: '100.00',
  overdue: '100.00',
  notDue: '0.00',
  unpushed: '30000.00',
  unpushedOverdue: '30000.00',
};

export const account: CompanyAccount = {
  ...balance,
  id: 'company-0',
  companyName: COMPANIES[0] ?? '',
  movedOutOn: null,
};

const made = { recordedBy: '陈思颖', reversed: false };

export const accountDetail: CompanyAccountDetail = {
  ...account,
  bills: [
    bill(0, { adjustedAmount: '-62.00', remainingAmount: '100.00', pushState: 'sent' }),
    ...rentBills.filter(({ state }) => state === '未付款' || state === '待退款'),
  ],
  deposits: [
    bill(1, {
      family: 'rent',
      carrier: 'A1栋 1层',
      contractNo: 'HT2026-001',
      billType: 'deposit',
      billTypeName: '押金',
      cost: '18000.00',
      payedAmount: '18000.00',
    }),
  ],
  moves: [
    {
      ...made,
      id: 'move-1',
      kind: 'received',
      amount: '35.52',
      movedOn: '2026-03-10',
      subject: 'SK202603100001',
      reversalId: 'receipt-1',
    },
  ],
  adjustments: [
    {
      ...made,
      id: 'adjustment-1',
      amount: '-62.00',
      reason: '管道漏水',
      madeOn: '2026-03-12',
      billId: 'bill-1',
      billLabel: '水费 A1-101（2026.02.01-2026.02.28）',
    },
  ],
  receipts,
};
