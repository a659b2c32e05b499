/** What a bill of the rent family is for. Rules go by this code; 账单类型 is only its label. */
export const BILL_TYPES = ['rent', 'deposit', 'other'] as const;

export type BillType = (typeof BILL_TYPES)[number];

export const billTypeLabels: Record<BillType, string> = {
  rent: '租金',
  deposit: '押金',
  other: '其他费用',
};

const DEPOSIT = /押金|保证金|担保金|定金|订金|押租/;
const RENT = /租金|房租|租赁费|租费|场租|月租|季租|年租|租赁$/;
const BESIDE_RENT =
  /违约|滞纳|罚|利息|赔偿|税费|印花税|手续费|佣金|中介|补贴|车位|停车|设备|仪器|家具/;

/** The code for a bill that is given none. A bill without a label is rent. */
export function billTypeNamed(label: string | null | undefined): BillType {
  if (!label) return 'rent';
  if (DEPOSIT.test(label)) return 'deposit';
  return RENT.test(label) && !BESIDE_RENT.test(label) ? 'rent' : 'other';
}
