import type { GradingLine, GradingState, RubricCriterion } from '@biopark/domain/internal';

const criteria = (...rows: [name: string, weight: number, guide: string][]): RubricCriterion[] =>
  rows.map(([name, weight, guide]) => ({ name, weight, guide }));

export const sampleCriteria: Record<GradingLine, RubricCriterion[]> = {
  estate: criteria(
    ['产业带动', 35, '对上下游企业和就业的带动'],
    ['技术水平', 30, '工艺成熟度与自主知识产权'],
    ['投资强度', 20, '已落实的固定资产投入'],
    ['实施条件', 15, '场地、环评与人员是否到位'],
  ),
  credit: criteria(
    ['履约记录', 40, '租金、贷款和合同的履行情况'],
    ['财务状况', 35, '现金流与资产负债水平'],
    ['合规经营', 25, '纳税、安全与环保记录'],
  ),
  bio: criteria(
    ['创新程度', 35, '靶点或技术路线的新颖性'],
    ['临床价值', 30, '是否针对未满足的临床需求'],
    ['研发进度', 20, '已取得的数据与批件'],
    ['团队能力', 15, '核心人员的研发与注册经验'],
  ),
  loan: criteria(
    ['资金用途', 40, '贷款是否用于研发或产业化'],
    ['还款能力', 35, '收入、订单与后续融资'],
    ['成长性', 25, '近两年的营收与研发投入增长'],
  ),
  incubation: criteria(
    ['创始团队', 35, '背景是否互补，能否全职投入'],
    ['技术壁垒', 30, '核心技术的来源与权属'],
    ['市场前景', 25, '目标客户与竞争格局'],
    ['园区契合', 10, '与园区产业和平台的协同'],
  ),
};

export interface SampleProject {
  line: GradingLine;
  state: GradingState;
  /** The applicant's place among the demo applicants. */
  by: number;
  name: string;
  summary: string;
  team?: string;
  /** Around which the experts mark. */
  level?: number;
}

/** Newest first. */
export const sampleProjects: SampleProject[] = [
  {
    line: 'bio',
    state: 'submitted',
    by: 0,
    name: '双特异性抗体一期临床研究',
    summary: '已取得临床试验批件，计划在两家中心入组36例受试者。',
  },
  {
    line: 'incubation',
    state: 'submitted',
    by: 3,
    team: '澄微类器官团队',
    name: '肿瘤类器官药敏检测',
    summary: '用患者来源的类器官筛选用药方案，已完成120例回顾性验证。',
  },
  {
    line: 'loan',
    state: 'submitted',
    by: 1,
    name: '中试车间研发贷款贴息',
    summary: '贷款已全部用于中试设备采购，申请上一年度的利息补贴。',
  },
  {
    line: 'estate',
    state: 'returned',
    by: 0,
    name: '重组蛋白原液生产线扩建',
    summary: '新增两条500升生产线，达产后年产原液60批。',
  },
  {
    line: 'credit',
    state: 'checked',
    by: 3,
    name: '年度企业信用评级',
    summary: '入园三年，按期缴纳各项费用，申请首次评级。',
  },
  {
    line: 'bio',
    state: 'scoring',
    by: 1,
    level: 82,
    name: '长效多肽缓释制剂开发',
    summary: '将每日给药延长至每月一次，已完成药代动力学研究。',
  },
  {
    line: 'incubation',
    state: 'scoring',
    by: 1,
    level: 77,
    team: '岷川酶工程团队',
    name: '手性中间体的酶法合成',
    summary: '以定向进化的转氨酶替代贵金属催化，小试收率92%。',
  },
  {
    line: 'estate',
    state: 'scored',
    by: 2,
    level: 79,
    name: '体外诊断试剂自动化产线',
    summary: '建设分装与冻干自动线，产能提高到每年800万人份。',
  },
  {
    line: 'incubation',
    state: 'scored',
    by: 2,
    level: 86,
    team: '青禾递送团队',
    name: '肺部靶向的核酸递送载体',
    summary: '自研可电离脂质库，小鼠实验中肺部富集明显。',
  },
  {
    line: 'credit',
    state: 'graded',
    by: 0,
    level: 89,
    name: '年度企业信用复评',
    summary: '上一年度无逾期、无处罚，营业收入增长四成。',
  },
  {
    line: 'incubation',
    state: 'admitted',
    by: 0,
    level: 83,
    team: '微析传感团队',
    name: '微流控即时凝血检测',
    summary: '一滴指尖血在三分钟内给出凝血四项，样机已完成。',
  },
  {
    line: 'loan',
    state: 'rejected',
    by: 3,
    name: '流动资金贷款贴息',
    summary: '申请对补充流动资金的贷款给予贴息。',
  },
  {
    line: 'incubation',
    state: 'refused',
    by: 3,
    level: 52,
    team: '本草新饮团队',
    name: '植物功能饮品',
    summary: '以药食同源原料开发饮品，处于配方阶段。',
  },
  {
    line: 'loan',
    state: 'withdrawn',
    by: 1,
    name: '设备融资租赁贴息',
    summary: '两台质谱仪以融资租赁方式购入。',
  },
  {
    line: 'bio',
    state: 'graded',
    by: 1,
    level: 78,
    name: '吸入用纳米抗体临床前研究',
    summary: '已完成药效评价，正在开展重复给药毒性试验。',
  },
];
