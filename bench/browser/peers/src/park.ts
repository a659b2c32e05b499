// What the peers share: the same server as the admin, in plain JSON, and the same menu.

export interface Bill {
  id: string;
  version: number;
  companyName: string;
  roomNum: string;
  period: string;
  usage: string;
  cost: string;
  payDate: string;
  state: string;
  pushState: 'unsent' | 'sent' | 'read';
}

export interface Totals {
  companyNum: number;
  costSum: string;
  remainingSum: string;
}

export type BillList = Totals & { pageInfo: { list: Bill[]; total: number } };

export async function call<Data>(path: string, input: object): Promise<Data> {
  const response = await fetch(`/bio-loans/bill/water/${path}`, {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      'X-Access-Token': sessionStorage.getItem('biopark.token') ?? '',
    },
    body: JSON.stringify(input),
  });
  const answer = (await response.json()) as { rsCode: number; rsCause: string; data: Data };
  if (answer.rsCode !== 0) throw new Error(answer.rsCause);
  return answer.data;
}

export const MENU = [
  '水费账单',
  '电费账单',
  '物业费账单',
  '场地服务费账单',
  '会议室账单',
  '设备租赁账单',
  '租金账单',
  '收款记录',
  '合同管理',
  '合同账单',
  '收款账户',
  '欠费与收缴',
  '导入记录',
];
export const FIELDS = { roomNum: '房间号', period: '账期', usage: '用量', cost: '费用' };
export const STATES = ['未支付', '已支付'];
export const REGIONS = [
  'a',
  'b',
  'c',
  'd',
  'e',
  'f',
  'h',
  'k',
  '加速器一期',
  '加速器二期',
  'n',
  'w',
];
export const PUSH_LABELS = { unsent: '未推送', sent: '已推送', read: '已读' };

/** The admin shows these beside 编辑 in each row. In the peers they only take their room. */
export const otherActions = ({ state }: Bill) =>
  state === '未支付' ? ['明细', '删除', '收款', '推送'] : ['明细', '删除'];

const digits = new Intl.NumberFormat('zh-CN', { minimumFractionDigits: 2 });
export const grouped = (amount: string) => digits.format(Number(amount));
