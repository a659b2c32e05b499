import {
  settlementSheetOf,
  type EndedLease,
  type LeaseSettlement,
  type LeaseSettlementPreview,
  type LeaseStanding,
} from '@biopark/domain/internal';

export const endedLease: EndedLease = {
  contractId: 'contract-1',
  contractNo: 'HT20250004',
  companyId: 'company-1',
  companyName: '成都犇鑫生物科技有限公司',
  premises: 'A1栋 A1-0101',
  startDate: '2025-03-01',
  lastDay: '2026-02-15',
};

const standing: LeaseStanding = {
  funds: [
    {
      kind: 'surplus',
      billId: 'rent-4',
      label: '多收的租金 A1-0101（2025.12.01-2026.02.15）',
      amount: '4642.86',
    },
    {
      kind: 'deposit',
      billId: 'rent-0',
      label: '押金 A1-0101（2025.03.01-2026.02.28）',
      amount: '20000.00',
    },
  ],
  debts: [
    {
      billId: 'bill-1',
      label: '电费 A1-0101（2026.01.01-2026.01.31）',
      payDate: '2026-02-15',
      amount: '1842.60',
      unpushed: false,
    },
    {
      billId: 'bill-2',
      label: '水费 A1-0101（2026.02.01-2026.02.15）',
      payDate: null,
      amount: '162.00',
      unpushed: true,
    },
  ],
  waived: '0.00',
  stays: false,
};

export const preview: LeaseSettlementPreview = {
  ...endedLease,
  sheet: settlementSheetOf(standing, {}),
  warnings: [],
  basis: 'basis-1',
};

export const settlement: LeaseSettlement = {
  ...endedLease,
  id: 'settlement-1',
  settlementNo: 'JS202603100001',
  sheet: settlementSheetOf(standing, { keptAmount: '1800' }),
  keptReason: '墙面开孔未恢复',
  refund: {
    receiptId: 'receipt-1',
    receiptNo: 'TK202603100001',
    paidOn: '2026-03-10',
    method: '银行转账',
    reference: null,
  },
  settledOn: '2026-03-10',
  settledBy: '陈思颖',
  undoing: null,
};
