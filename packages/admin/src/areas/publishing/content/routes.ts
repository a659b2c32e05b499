import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';
import type * as screens from './screens.tsx';

const screen = (name: keyof typeof screens) =>
  lazyScreen(async () => (await import('./screens.tsx'))[name]);

const forEditors = { group: '网站内容', permission: 'content.edit' } satisfies Partial<RouteEntry>;

export const contentRoutes: RouteEntry[] = [
  {
    ...forEditors,
    path: 'article-list',
    title: '文章管理',
    icon: 'Newspaper',
    screen: screen('ArticlesScreen'),
  },
  {
    ...forEditors,
    path: 'article',
    title: '写文章',
    icon: 'Newspaper',
    inMenu: () => false,
    screen: screen('WritingScreen'),
  },
  {
    ...forEditors,
    path: 'noticeManage',
    title: '通知公告',
    icon: 'Megaphone',
    screen: screen('NoticesScreen'),
  },
  {
    ...forEditors,
    path: 'policyManage',
    title: '政策管理',
    icon: 'ScrollText',
    screen: screen('PoliciesScreen'),
  },
  {
    ...forEditors,
    path: 'banner',
    title: '首页轮播',
    icon: 'Images',
    screen: screen('BannersScreen'),
  },
  { ...forEditors, path: 'label', title: '文章标签', icon: 'Tags', screen: screen('LabelsScreen') },
  {
    ...forEditors,
    path: 'RecruitManage',
    title: '招聘与企业审核',
    icon: 'Briefcase',
    queue: { name: 'jobPosts', search: '?state=pending' },
    screen: screen('PostReviewScreen'),
  },
  {
    path: 'postList',
    title: '招聘与企业介绍',
    icon: 'Briefcase',
    group: '我的事务',
    permission: 'jobs.post',
    inMenu: (user) => !isStaff(user),
    screen: screen('OwnPostsScreen'),
  },
];
