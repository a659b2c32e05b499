import type { ProductGuarantee } from '@biopark/domain/internal';

/** Invented names. The last no longer works with the park. */
export const DEMO_BANKS = [
  { name: '澄江银行科技支行', reviewer: 'bank1', available: 1 },
  { name: '海岳银行园区支行', reviewer: 'bank2', available: 1 },
  { name: '青禾农村商业银行', reviewer: null, available: 0 },
] as const;

export const DEMO_CATEGORIES = ['信用贷款', '知识产权融资', '设备与厂房', '供应链金融'] as const;

interface DemoProduct {
  productName: string;
  category: (typeof DEMO_CATEGORIES)[number];
  summary: string;
  /** In 万元. */
  amount: [string, string];
  rate: [string, string];
  maxTermMonths: number;
  guarantee: ProductGuarantee;
  conditions: string[];
  materials: string[];
  /** Places in `DEMO_BANKS`. */
  banks: number[];
  retired?: true;
}

export const DEMO_PRODUCTS: readonly DemoProduct[] = [
  {
    productName: '生物医药研发贷',
    category: '信用贷款',
    summary: '按在研管线和团队核定额度，尚未盈利的研发型企业也可申请。',
    amount: ['100', '3000'],
    rate: ['3.2', '4.35'],
    maxTermMonths: 36,
    guarantee: '信用',
    conditions: ['至少一条管线进入临床前研究', '研发人员不少于员工总数的30%'],
    materials: ['在研管线说明', '商业计划书'],
    banks: [0, 1],
  },
  {
    productName: '科创人才贷',
    category: '信用贷款',
    summary: '面向高层次人才创办的初创企业，免抵押，随借随还。',
    amount: ['50', '1000'],
    rate: ['3.1', '3.85'],
    maxTermMonths: 24,
    guarantee: '信用',
    conditions: ['创始人入选市级以上人才计划', '创始团队持股不低于30%'],
    materials: ['人才认定文件', '股权结构说明'],
    banks: [0],
  },
  {
    productName: '投贷联动贷',
    category: '信用贷款',
    summary: '按最近一轮股权融资的金额配套贷款，衔接两轮融资之间的资金。',
    amount: ['300', '5000'],
    rate: ['3.6', '4.8'],
    maxTermMonths: 36,
    guarantee: '保证',
    conditions: ['近两年获得过机构投资', '实际控制人提供连带责任保证'],
    materials: ['投资协议', '投资款到账凭证'],
    banks: [1],
  },
  {
    productName: '专利质押贷',
    category: '知识产权融资',
    summary: '以发明专利质押取得流动资金，评估费用由银行承担。',
    amount: ['100', '2000'],
    rate: ['3.45', '4.5'],
    maxTermMonths: 36,
    guarantee: '质押',
    conditions: ['拥有已授权的发明专利', '专利剩余保护期不少于5年'],
    materials: ['专利证书', '专利登记簿副本'],
    banks: [0, 1],
  },
  {
    productName: '仪器设备购置贷',
    category: '设备与厂房',
    summary: '用于购置研发与生产设备，最高可贷设备价款的八成。',
    amount: ['50', '1500'],
    rate: ['3.5', '4.2'],
    maxTermMonths: 60,
    guarantee: '抵押',
    conditions: ['已签订设备采购合同', '自有资金不低于设备价款的20%'],
    materials: ['设备采购合同', '首付款凭证'],
    banks: [1],
  },
  {
    productName: '中试车间建设贷',
    category: '设备与厂房',
    summary: '支持洁净车间与中试产线建设，建设期内只付利息。',
    amount: ['500', '8000'],
    rate: ['3.75', '4.65'],
    maxTermMonths: 96,
    guarantee: '组合担保',
    conditions: ['项目已完成备案与环评', '项目资本金不低于总投资的30%'],
    materials: ['项目备案文件', '可行性研究报告'],
    banks: [0],
  },
  {
    productName: '医药订单贷',
    category: '供应链金融',
    summary: '凭医院或药企的订单与应收账款融资，回款后即可还贷。',
    amount: ['20', '800'],
    rate: ['3.65', '4.9'],
    maxTermMonths: 12,
    guarantee: '质押',
    conditions: ['与买方合作满一年', '应收账款账期不超过12个月'],
    materials: ['销售合同或订单', '近一年的回款记录'],
    banks: [0, 1, 2],
  },
  {
    productName: '小微周转贷',
    category: '信用贷款',
    summary: '按纳税记录核定的小额短期周转资金。',
    amount: ['10', '200'],
    rate: ['4.35', '5.6'],
    maxTermMonths: 12,
    guarantee: '信用',
    conditions: ['纳税信用等级为A级或B级'],
    materials: ['近两年的纳税申报表'],
    banks: [2],
    retired: true,
  },
];
