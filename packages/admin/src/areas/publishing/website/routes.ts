import {
  DEMAND_KINDS,
  demandGuides,
  demandKinds,
  sitePaths as paths,
} from '@biopark/domain/internal';
import type { SiteRoute } from './routeTypes.ts';

export const siteRedirects: Record<string, string> = {
  '/': '/website',
  '/website': paths.home,
  '/website/attract-investment': paths.flow,
  '/website/advantage-platform': paths.incubator,
  '/website/park-information': paths.news,
  '/park-information': paths.news,
};

const withoutQuery = (path: string) => path.replace(/\?.*/, '');
const FOR_COMPANIES = '须使用在园企业的账号登录';
const settle = { label: '填写入驻申请', path: '/settleApply' };
const incubate = { label: '申请孵化', path: '/hatchService' };
const register = { title: '注册账号', text: '用手机号注册并登录；已有账号的直接登录。' };

const investment: SiteRoute[] = [
  {
    path: paths.flow,
    title: '入驻流程',
    tab: '入驻流程',
    lead: '从第一次到访，到在园区开始工作',
    action: settle,
    view: { shows: 'sections', column: 'flow', layout: 'steps' },
  },
  {
    path: paths.directions,
    title: '产业方向',
    tab: '产业方向',
    lead: '园区重点引进和培育的领域',
    view: { shows: 'sections', column: 'direction', layout: 'cards' },
  },
  {
    path: paths.policies,
    title: '扶持政策',
    tab: '扶持政策',
    lead: '申报条件、所需材料和截止日期',
    view: { shows: 'articles', column: 'policies', noun: '政策' },
  },
  {
    path: withoutQuery(paths.policy('')),
    title: '政策详情',
    action: { label: '请园区协助申报', path: '/CommonForm/declarationPlan' },
    view: { shows: 'article', back: { label: '全部政策', path: paths.policies } },
  },
  {
    path: paths.settle,
    title: '申请入驻',
    tab: '申请入驻',
    lead: '在线提交，审核进度随时可查',
    action: settle,
    view: {
      shows: 'steps',
      steps: [
        register,
        { title: '填写申请', text: '填写企业、团队和项目情况，并上传相关材料。' },
        { title: '园区审核', text: '结果以站内消息通知。未通过的，可以修改后再次提交。' },
        { title: '开通账号', text: '通过后园区建立企业档案，申请人成为企业的超级管理员。' },
      ],
    },
  },
  {
    path: paths.provider,
    title: '成为服务商',
    tab: '服务商',
    lead: '把专业服务带给园区的企业',
    action: { label: '填写服务商申请', path: '/providerApply' },
    view: {
      shows: 'steps',
      steps: [
        register,
        { title: '准备材料', text: '申请表、营业执照、服务资质证明和信用查询截图。' },
        { title: '提交申请', text: '选择服务类型，介绍服务内容，并上传材料。' },
        { title: '进入名录', text: '审核通过后进入服务商名录，园区用户都可以看到。' },
      ],
    },
  },
];

const platforms: SiteRoute[] = [
  {
    path: paths.incubator,
    aliases: ['/wechatplatform'],
    title: '孵化器',
    lead: '为初创团队准备的第一间实验室',
    action: incubate,
    view: { shows: 'sections', column: 'incubator' },
  },
  {
    path: paths.labs,
    title: '公共实验室',
    lead: '仪器在线预约，实验报告在线下载',
    action: { label: '预约实验室', path: '/Laboratory' },
    actionNote: FOR_COMPANIES,
    view: { shows: 'sections', column: 'platforms' },
  },
  {
    path: paths.visit,
    title: '参观预约',
    lead: '实地看看孵化器、创新中心和实验室',
    action: { label: '预约参观', path: '/ApplyWatch' },
    actionNote: `${FOR_COMPANIES}；其他访客请见“联系我们”`,
    view: { shows: 'sections', column: 'visit' },
  },
  {
    path: paths.hatch,
    title: '孵化服务',
    lead: '提交项目，经专家评审后进入孵化',
    action: incubate,
    view: { shows: 'sections', column: 'hatch' },
  },
];

const information: SiteRoute[] = [
  {
    path: paths.news,
    aliases: ['/news', '/website/news'],
    title: '园区资讯',
    tab: '全部',
    lead: '园区里正在发生的事',
    view: { shows: 'articles', noun: '资讯' },
  },
  {
    path: paths.notices,
    title: '通知公告',
    tab: '通知公告',
    lead: '请在园企业及时查看',
    view: { shows: 'articles', column: 'notices', noun: '公告' },
  },
  {
    path: paths.industryNews,
    title: '行业资讯',
    tab: '行业资讯',
    lead: '生物医药领域的观察与经验',
    view: { shows: 'articles', column: 'industryNews', noun: '资讯' },
  },
  {
    path: paths.guides,
    title: '办事指南',
    tab: '办事指南',
    lead: '办什么、怎么办、要带什么',
    view: { shows: 'articles', column: 'guides', noun: '指南' },
  },
  {
    path: withoutQuery(paths.article('')),
    title: '资讯详情',
    view: { shows: 'article', back: { label: '全部资讯', path: paths.news } },
  },
];

const under = (section: SiteRoute['section'], routes: SiteRoute[]) =>
  routes.map((route) => ({ ...route, section }));

export const missingPage: SiteRoute = {
  path: '/wechatError',
  title: '页面无法打开',
  lead: '地址可能有误，或该页面已被移除',
  action: { label: '回到首页', path: paths.home },
  view: { shows: 'nothing' },
};

/** The site's route table. It drives the menu, the tabs and the footer. */
export const siteRoutes: readonly SiteRoute[] = [
  {
    path: paths.home,
    aliases: ['/home', '/wechathome'],
    section: '首页',
    title: '首页',
    view: { shows: 'home' },
  },
  {
    path: paths.introduction,
    aliases: ['/about'],
    section: '园区介绍',
    title: '园区介绍',
    lead: '空间、平台与服务',
    view: { shows: 'sections', column: 'introduction' },
  },
  ...under('招商引资', investment),
  ...under('特色服务', [
    {
      path: paths.services,
      aliases: ['/wechatspecialservice'],
      title: '特色服务',
      lead: '从研发到经营，在线提出需求，园区专人办理',
      view: { shows: 'services' },
    },
    ...DEMAND_KINDS.map((kind): SiteRoute => ({
      path: paths.service(kind),
      title: demandKinds[kind].label,
      lead: demandGuides[kind].summary,
      action: { label: '提交需求', path: `/CommonForm/${kind}` },
      actionNote: FOR_COMPANIES,
      view: { shows: 'services', kind },
    })),
  ]),
  ...under(
    '优势平台',
    platforms.map((route) => ({ ...route, tab: route.title })),
  ),
  {
    path: paths.finance,
    section: '金融超市',
    title: '金融超市',
    lead: '合作银行的贷款产品，额度和利率以银行审批为准',
    action: { label: '提交融资需求', path: '/immediatelyApply' },
    actionNote: FOR_COMPANIES,
    view: { shows: 'products' },
  },
  {
    path: paths.roadshows,
    section: '路演中心',
    title: '路演中心',
    lead: '带着项目登台，或到现场听一场',
    action: { label: '报名路演', path: '/road-show' },
    view: { shows: 'roadshows' },
  },
  ...under('园区资讯', information),
  ...under('企业与人才', [
    {
      path: paths.companies,
      aliases: ['/company-introduction'],
      title: '企业风采',
      tab: '企业风采',
      lead: '由在园企业自愿提供',
      view: { shows: 'posts', kind: 'profile' },
    },
    {
      path: paths.jobs,
      title: '人才招聘',
      tab: '人才招聘',
      lead: '在园企业正在寻找的伙伴',
      view: { shows: 'posts', kind: 'job' },
    },
  ]),
  {
    path: paths.contact,
    aliases: ['/wechatcontact'],
    section: '联系我们',
    title: '联系我们',
    lead: '欢迎来访，也欢迎在线留言',
    action: { label: '在线留言', path: '/suggestionSend' },
    view: { shows: 'sections', column: 'contact', layout: 'cards' },
  },
  missingPage,
];
