import type { MeterMonth, MeterPage, Price } from '@biopark/domain/internal';

const COMPANY = { companyId: 'c1', companyName: '成都犇鑫生物科技有限公司' };

const price = (id: string, own: Partial<Price>): Price => ({
  id,
  version: 1,
  family: 'wattage',
  companyId: null,
  companyName: null,
  startDate: '2026-01-01',
  endDate: null,
  unitPrice: '0.83',
  state: 'current',
  note: null,
  ...own,
});

export const prices = [
  price('1', { startDate: '2026-07-01', unitPrice: '0.86', state: 'coming' }),
  price('2', { endDate: '2026-06-30' }),
  price('3', { family: 'water', unitPrice: '4.5' }),
  price('4', { family: 'propertyManage', unitPrice: '8.5', ...COMPANY, note: '招商协议约定' }),
];

const meter = (id: string, own: Partial<MeterMonth>): MeterMonth => ({
  id,
  version: 1,
  family: 'wattage',
  room: `A1-010${id}`,
  meterNo: `D${id}`,
  multiplier: '40',
  firstMonth: '2026.01',
  initialReading: '1100',
  lastMonth: null,
  month: '2026.03',
  previousReading: '1204.5',
  currentReading: '1260',
  oldReading: null,
  newReading: null,
  paidBy: 'holder',
  ...COMPANY,
  usage: '2220',
  unitPrice: '0.83',
  cost: '1842.60',
  state: 'ready',
  problem: null,
  hasBill: false,
  ...own,
});

const UNPRICED = { unitPrice: null, cost: null };

const rows = [
  meter('1', { ...UNPRICED, state: 'unread', currentReading: null, usage: null }),
  meter('2', {}),
  meter('3', { state: 'billed', hasBill: true }),
  meter('4', {
    ...UNPRICED,
    state: 'blocked',
    companyId: null,
    companyName: null,
    problem: '房间空置却有用量。请在抄表中指定缴费企业，或标为园区承担',
  }),
  meter('5', { ...UNPRICED, state: 'withdrawn' }),
];

export const meterPage: MeterPage = {
  rows,
  total: rows.length,
  summary: { month: '2026.03', meters: rows.length, unread: 1, blocked: 1 },
};

export const searchCompanies = async () => [
  { value: COMPANY.companyId, label: COMPANY.companyName },
];

export const readingSheet = async () => new File([''], '2026年3月抄表单.xlsx');
