import { shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/服务需求/其他类别',
  tags: ['!autodocs'],
  args: { path: '/ServiceList', account: 'service' },
};

export const LawListOpened: PageStory = {
  name: '法律服务',
  args: { path: '/List/LawList' },
  play: () => opened('法律服务'),
};

export const Business: PageStory = {
  name: '工商服务',
  args: { path: '/List/BusinessList' },
  play: () => shows(/注册资本变更/),
};

export const Knowledge: PageStory = {
  name: '知识产权',
  args: { path: '/List/KnowledgeList' },
  play: () => shows(/发明专利/),
};

export const Safety: PageStory = {
  name: '安全环保',
  args: { path: '/List/SafeList' },
  play: () => shows(/环境影响报告表/),
};

export const Policy: PageStory = {
  name: '政策申报',
  args: { path: '/List/PolicyList' },
  play: () => shows(/申报截止日期/),
};

export const Finance: PageStory = {
  name: '财税服务',
  args: { path: '/List/FinanceList' },
  play: () => shows(/专项审计/),
};

export const Technology: PageStory = {
  name: '技术服务',
  args: { path: '/technology' },
  play: () => shows(/质谱肽图/),
};

export const Insurance: PageStory = {
  name: '保险服务',
  args: { path: '/insureDemand' },
  play: () => shows(/受试者责任险/),
};

export const Medicine: PageStory = {
  name: '药械注册',
  args: { path: '/List/MedicineList' },
  play: () => shows(/注册分类/),
};

export const Decoration: PageStory = {
  name: '装修服务',
  args: { path: '/List/DecorationList' },
  play: () => shows(/开工日期/),
};

export const Administrative: PageStory = {
  name: '行政服务',
  args: { path: '/List/AdministrativeList' },
  play: () => shows(/入驻证明/),
};

export const Push: PageStory = {
  name: '宣传推送',
  args: { path: '/List/PushList' },
  play: () => shows(/发布喜报/),
};

export const Special: PageStory = {
  name: '特色服务',
  args: { path: '/List/SpecialList' },
  play: () => shows(/三甲医院/),
};

export const Extended: PageStory = {
  name: '延伸服务',
  args: { path: '/List/ExtendedList' },
  play: () => shows(/人才落户/),
};

export const General: PageStory = {
  name: '综合服务',
  args: { path: '/List/GeneralList' },
  play: () => shows(/园区讲解/),
};
