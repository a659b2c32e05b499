import type { PayeeShare, PaymentNotice, PaymentNoticeDetail } from '@biopark/domain/internal';

const notice: PaymentNotice = {
  id: 'notice-1',
  noticeNo: 'JF20260300001',
  companyId: 'company-1',
  companyName: '成都犇鑫生物科技有限公司',
  month: '2026.03',
  amount: '32385.08',
  remaining: '32385.08',
  dueDate: '2026-04-01',
  issuedAt: '2026-03-18T02:00:00.000Z',
  sentAt: '2026-03-18T02:00:00.000Z',
  state: 'unpaid',
  laterNo: null,
  delivery: 'unread',
  text: 'sent',
};

export const notices: PaymentNotice[] = [
  notice,
  {
    ...notice,
    id: 'notice-2',
    noticeNo: 'JF20260200001',
    month: '2026.02',
    amount: '8578.00',
    remaining: '578.00',
    dueDate: '2026-03-05',
    state: 'carried',
    laterNo: notice.noticeNo,
    delivery: 'read',
    text: 'failed',
  },
  {
    ...notice,
    id: 'notice-3',
    noticeNo: 'JF20260100001',
    month: '2026.01',
    remaining: '0.00',
    dueDate: '2026-02-02',
    state: 'paid',
    delivery: 'read',
    text: null,
  },
];

export const payees: PayeeShare[] = [
  {
    accountName: '锦澜园区资产经营有限公司',
    accountBank: '示范农商银行园区支行',
    accountNo: '1001000000000000024',
    amount: '30000.00',
    purpose: '租金',
  },
  {
    accountName: '锦澜园区运营管理有限公司',
    accountBank: '示范银行高新科技支行',
    accountNo: '1001000000000000016',
    amount: '2385.08',
    purpose: '电费、水费',
  },
];

const lines = [
  ['租金', 'A1-0101', '2026.04.01-2026.06.30', '2026-04-01', '30000.00'],
  ['电费', 'A1-0101，2,220 度', '2026.02.01-2026.02.28', '2026-04-02', '1842.60'],
  ['水费', 'A1-0101，136 吨', '2026.01.01-2026.01.31', '2026-03-05', '578.00'],
] as const;

export const loadDetail = async (id: string): Promise<PaymentNoticeDetail> => ({
  ...(notices.find((one) => one.id === id) ?? notice),
  lines: lines.map(([kind, item, period, payDate, amount]) => ({
    billId: kind,
    kind,
    item,
    period,
    payDate,
    amount,
    earlier: kind === '水费',
  })),
  currentSum: '31842.60',
  earlierSum: '578.00',
  creditUsed: '35.52',
  creditLeft: '0.00',
  amountInCapitals: '人民币叁万贰仟叁佰捌拾伍元零捌分',
  payees,
  payeeChanged: false,
  timeline: [],
});
