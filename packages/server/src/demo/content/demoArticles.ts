import type { ArticleState, ListedColumn } from '@biopark/domain/internal';

export interface DemoArticle {
  column: ListedColumn;
  title: string;
  daysAgo: number;
  /** The first paragraph. */
  lead: string;
  heading: string;
  points: string[];
  labels?: string[];
  /** @default 'published' */
  state?: ArticleState;
  /** Days from today. */
  deadline?: number;
  weight?: number;
}

export const DEMO_LABELS = ['平台建设', '企业服务', '投融资', '人才', '安全环保', '注册申报'];

export const demoArticles: readonly DemoArticle[] = [
  {
    column: 'parkNews',
    title: '公共技术平台新增质谱分析服务，即日起开放预约',
    daysAgo: 2,
    lead: '平行实验室的液质联用系统已完成安装验证，可以承接杂质鉴定、肽图分析和生物样本定量。在园企业不必再把样品寄往外地，当天送样即可安排上机。',
    heading: '如何预约',
    points: [
      '登录后进入“实验室预约”，选择时段和仪器',
      '首次使用前须参加上机培训',
      '实验报告在线下载',
    ],
    labels: ['平台建设'],
  },
  {
    column: 'parkNews',
    title: '投融资对接会举行，早期项目与投资机构面对面',
    daysAgo: 6,
    lead: '来自细胞治疗、体外诊断和合成生物领域的团队在路演厅介绍了各自的进展，并在会后与投资机构一对一交流。',
    heading: '投资人最关心的问题',
    points: [
      '核心专利是否清晰、完整',
      '临床前数据能否支持差异化',
      '下一个里程碑需要多少时间和资金',
    ],
    labels: ['投融资'],
  },
  {
    column: 'parkNews',
    title: '园区开展危化品泄漏应急演练',
    daysAgo: 15,
    lead: '演练模拟了实验室有机溶剂泄漏的情形，各企业安全员完成了报警、疏散、围堵和洗消的全过程。',
    heading: '演练后的改进',
    points: ['各楼层补充吸附棉和防护面罩', '更新疏散路线图', '新员工上岗前须完成安全培训'],
    labels: ['安全环保'],
  },
  {
    column: 'parkNews',
    title: '高校专场招聘走进园区',
    daysAgo: 24,
    lead: '药学、生物工程和临床医学专业的毕业生参观了园区实验室，并与企业研发负责人现场面谈。',
    heading: '后续安排',
    points: ['在招职位持续在网站“人才招聘”更新', '企业可在线提交新的招聘信息'],
    labels: ['人才'],
  },
  {
    column: 'parkNews',
    title: '中试厂房改造进展',
    daysAgo: 1,
    state: 'draft',
    lead: '洁净区的围护结构已经完工，下一步进行空调系统调试。',
    heading: '待补充',
    points: ['现场照片', '开放预约的时间'],
    labels: ['平台建设'],
  },
  {
    column: 'parkNews',
    title: '园区班车试运行',
    daysAgo: 48,
    state: 'withdrawn',
    lead: '班车试运行期间往返于园区和地铁站，欢迎提出意见。',
    heading: '乘车方式',
    points: ['凭园区门禁卡乘车'],
  },
  {
    column: 'industryNews',
    title: '从实验室到临床：申报前的沟通交流怎样准备',
    daysAgo: 4,
    lead: '临床试验申请之前的沟通交流，是研发团队确认方案的重要机会。问题提得越具体，得到的反馈就越有用。',
    heading: '三点建议',
    points: [
      '先给出自己的方案和依据，再提问',
      '药学、非临床和临床资料相互印证',
      '会后及时整理纪要',
    ],
    labels: ['注册申报'],
  },
  {
    column: 'industryNews',
    title: '类器官模型走入药物筛选',
    daysAgo: 19,
    lead: '类器官保留了来源组织的部分结构和功能，正在成为细胞实验与动物实验之间的补充。',
    heading: '仍待解决的问题',
    points: ['批次之间的一致性', '免疫与血管成分的缺失', '评价标准的统一'],
  },
  {
    column: 'guides',
    title: '实验室装修办理指南',
    daysAgo: 35,
    lead: '改动隔墙、通风、给排水或消防设施的装修，须在开工前向园区报备。',
    heading: '需要准备的材料',
    points: ['平面图和暖通、给排水图纸', '施工单位资质', '施工期间的安全责任人'],
    labels: ['企业服务'],
  },
  {
    column: 'guides',
    title: '危险废物转运办理指南',
    daysAgo: 41,
    lead: '危险废物须分类收集、贴好标签，由具备资质的单位转运。',
    heading: '办理步骤',
    points: ['在线提交转运申请', '园区审核通过后安排车辆', '门岗核验后放行'],
    labels: ['安全环保', '企业服务'],
  },
  {
    column: 'notices',
    title: '关于研发楼配电设施年度检修的通知',
    daysAgo: 1,
    weight: 1,
    lead: '园区将分楼栋检修配电设施，具体时段由服务专员逐户告知。检修期间备用电源只保障冷库和超低温冰箱。',
    heading: '请各企业提前做好准备',
    points: ['确认关键设备已接入备用回路', '避免安排不能中断的实验', '留下应急联系人'],
  },
  {
    column: 'notices',
    title: '关于开展实验室安全自查的通知',
    daysAgo: 8,
    lead: '请各企业对照检查要点完成自查，园区随后将进行抽查。',
    heading: '检查要点',
    points: ['危化品台账与双人双锁', '气瓶固定与泄漏报警', '洗眼器和喷淋装置'],
    labels: ['安全环保'],
  },
  {
    column: 'notices',
    title: '水电及物业账单改为在线查看',
    daysAgo: 21,
    lead: '企业管理员和财务人员登录后即可查看每期账单和缴费记录，园区不再派发纸质账单。',
    heading: '如有疑问',
    points: ['请在“意见反馈”中留言，或联系服务专员'],
    labels: ['企业服务'],
  },
  {
    column: 'notices',
    title: '危化品运输车辆实行预约入园',
    daysAgo: 33,
    lead: '运送危化品的车辆须由收货企业事先在线申请，经审核后在约定时段入园。',
    heading: '申请时须填写',
    points: ['车牌号和驾驶员', '货物名称与数量', '入园时段'],
    labels: ['安全环保'],
  },
  {
    column: 'policies',
    title: '园区创新药研发后补助申报指南',
    daysAgo: 3,
    deadline: 28,
    lead: '对取得临床试验许可或完成阶段性临床试验的在园企业，按经核定的研发投入给予后补助。',
    heading: '申报材料',
    points: ['申报书与营业执照', '临床试验许可或总结报告', '研发投入专项审计报告'],
    labels: ['注册申报'],
  },
  {
    column: 'policies',
    title: '公共技术平台创新券申领办法',
    daysAgo: 12,
    deadline: 9,
    lead: '初创企业使用园区公共技术平台的检测和仪器服务，可以申领创新券抵扣部分费用。',
    heading: '申领条件',
    points: ['已与园区签订入驻或孵化协议', '服务内容与企业的研发项目相关', '没有逾期未缴的费用'],
    labels: ['平台建设'],
  },
  {
    column: 'policies',
    title: '高层次人才安居与子女入学服务办法',
    daysAgo: 30,
    lead: '在园企业引进的研发和管理骨干，可以申请人才公寓，并获得子女入学的协助。',
    heading: '办理方式',
    points: ['由所在企业统一提出', '常年受理，按季度审核'],
    labels: ['人才'],
  },
  {
    column: 'policies',
    title: '科技型企业贷款贴息申报通知',
    daysAgo: 60,
    deadline: -10,
    lead: '通过园区金融服务获得贷款并按期付息的企业，可以申请贴息。',
    heading: '申报材料',
    points: ['借款合同与放款凭证', '利息支付凭证'],
    labels: ['投融资'],
  },
  {
    column: 'policies',
    title: '医疗器械注册奖励办法（征求意见稿）',
    daysAgo: 0,
    state: 'draft',
    deadline: 45,
    lead: '对首次取得医疗器械注册证并在园区生产的企业给予奖励。',
    heading: '申报材料',
    points: ['注册证与生产许可证'],
    labels: ['注册申报'],
  },
];

export const demoBanners = [
  {
    title: '让生命科学的想法，在这里长成产品',
    subtitle: '从第一间实验室到中试车间，空间、平台与服务陪伴企业的每一步',
    link: '/website/introduce',
  },
  {
    title: '开放的实验室，随时可约',
    subtitle: '仪器在线预约，工程师协助上机，把经费留给真正的研发',
    link: '/website/advantage-platform/labs',
  },
  {
    title: '好项目，值得被看见',
    subtitle: '报名园区路演，与关注生物医药的投资机构面对面',
    link: '/website/road-show',
  },
  { title: '联合招聘会即将开始', subtitle: '在园企业的研发岗位虚位以待', link: '/website/jobs' },
];
