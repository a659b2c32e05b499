import { screen, userEvent } from 'storybook/test';
import { fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { openFirst } from '../../../host/opened.ts';
import type { PageStory } from '../../../host/page.tsx';
import { sitePage } from '../../../host/sitePage.tsx';

export default {
  ...sitePage,
  title: '页面/园区网站',
  tags: ['!autodocs'],
  args: { path: '/website/home', account: '' },
};

const follow = async (name: string | RegExp) =>
  userEvent.click(await screen.findByRole('link', { name }));

export const Home: PageStory = { name: '首页', play: () => shows('他们在这里成长') };

export const Phone: PageStory = {
  name: '首页（手机）',
  args: { path: '/wechathome' },
  globals: { viewport: { value: 'phone' } },
  play: () => shows('他们在这里成长'),
};

export const Introduction: PageStory = {
  name: '园区介绍',
  args: { path: '/website/introduce' },
  play: () => shows('按实验需要设计的空间'),
};

export const Flow: PageStory = {
  name: '入驻流程',
  args: { path: '/website/attract-investment/flow' },
  play: () => shows('选房签约'),
};

export const Directions: PageStory = {
  name: '产业方向',
  args: { path: '/website/attract-investment/direction' },
  play: () => shows('细胞与基因治疗'),
};

export const Policies: PageStory = {
  name: '扶持政策',
  args: { path: '/website/attract-investment/policy' },
  play: () => shows('申报已截止'),
};

export const Settle: PageStory = {
  name: '申请入驻',
  args: { path: '/website/attract-investment/apply' },
  play: () => shows('开通账号'),
};

export const Provider: PageStory = {
  name: '成为服务商',
  args: { path: '/website/attract-investment/serviceProvider' },
  play: () => shows('进入名录'),
};

export const Services: PageStory = {
  name: '特色服务',
  args: { path: '/website/special-service' },
  play: () => shows('研发与生产'),
};

export const Incubator: PageStory = {
  name: '孵化器',
  args: { path: '/website/advantage-platform/incubator' },
  play: () => shows('适合谁'),
};

export const Labs: PageStory = {
  name: '公共实验室',
  args: { path: '/website/advantage-platform/labs' },
  play: () => shows('如何使用'),
};

export const Visit: PageStory = {
  name: '参观预约',
  args: { path: '/website/advantage-platform/visit' },
  play: () => shows('参观须知'),
};

export const Hatch: PageStory = {
  name: '孵化服务',
  args: { path: '/website/advantage-platform/hatch' },
  play: () => shows('怎样评审'),
};

export const Finance: PageStory = {
  name: '金融超市',
  args: { path: '/website/finance-market' },
  play: () => shows('生物医药研发贷'),
};

export const Roadshows: PageStory = {
  name: '路演中心',
  args: { path: '/website/road-show' },
  play: () => shows(/^报名至/),
};

export const News: PageStory = {
  name: '园区资讯',
  args: { path: '/website/park-information/news' },
  play: () => shows('置顶'),
};

export const Notices: PageStory = {
  name: '通知公告',
  args: { path: '/website/park-information/notices' },
  play: () => shows('关于开展实验室安全自查的通知'),
};

export const Industry: PageStory = {
  name: '行业资讯',
  args: { path: '/website/park-information/industry' },
  play: () => shows('类器官模型走入药物筛选'),
};

export const Guides: PageStory = {
  name: '办事指南',
  args: { path: '/website/park-information/guides' },
  play: () => shows('实验室装修办理指南'),
};

export const Companies: PageStory = {
  name: '企业风采',
  args: { path: '/website/company-introduction' },
  play: () => shows('微创介入器械'),
};

export const Jobs: PageStory = {
  name: '人才招聘',
  args: { path: '/website/jobs' },
  play: () => shows('分子生物学研究员'),
};

export const Contact: PageStory = {
  name: '联系我们',
  args: { path: '/website/contact-us' },
  play: () => shows('来访指引'),
};

export const CannotOpen: PageStory = {
  name: '页面无法打开',
  args: { path: '/wechatError' },
  play: () => shows('回到首页'),
};

export const WithdrawnArticle: PageStory = {
  name: '已撤回的资讯',
  args: { path: '/website/park-information/detail?id=gone' },
  play: () => shows('该内容可能已被撤回'),
};

export const WithdrawnPolicy: PageStory = {
  name: '已撤回的政策',
  args: { path: '/website/attract-investment/policy-detail?id=gone' },
  play: () => shows('该内容可能已被撤回'),
};

export const NoMatch: PageStory = {
  name: '没有搜索结果',
  args: { path: '/website/park-information/news?keyword=航天' },
  play: () => shows('没有找到相关资讯'),
};

export const Policy: PageStory = {
  name: '政策详情',
  args: { path: '/website/attract-investment/policy' },
  async play() {
    await follow(/研发后补助/);
    await shows('申报材料清单.txt');
  },
};

export const Label: PageStory = {
  name: '从正文的标签找同类资讯',
  args: { path: '/website/park-information/news' },
  async play() {
    await follow(/应急演练/);
    await follow('# 安全环保');
    await shows('危险废物转运办理指南');
    await shows('查看全部');
  },
};

export const ToTheForm: PageStory = {
  name: '从服务页经登录到表单',
  args: { path: '/website/special-service/law' },
  async play() {
    await follow('提交需求');
    await fill('账号', 'tenant1');
    await fill('密码', 'Demo2026');
    await press(/^登录$/);
    await screen.findByRole('navigation', { name: '主菜单' });
    await shows(/法律服务/);
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  args: { path: '/about' },
  parameters: { failing: /api\/home/ },
  play: () => shows('服务器错误'),
};

export const FirstPolicy: PageStory = {
  name: '政策详情',
  args: { path: '/website/attract-investment/policy' },
  parameters: { leadsTo: '/website/attract-investment/policy-detail' },
  play: () => openFirst('policy-detail'),
};

export const FirstArticle: PageStory = {
  name: '资讯详情',
  args: { path: '/website/park-information/news' },
  parameters: { leadsTo: '/website/park-information/detail' },
  play: () => openFirst('park-information/detail'),
};
