import { Lightbulb, MessageSquareReply, MessageSquareText } from 'lucide-react';
import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';

const screens = () => import('./screens.tsx');

const forAuthors = {
  group: '我的事务',
  inMenu: (user) => !isStaff(user),
} satisfies Partial<RouteEntry>;
const forStaff = {
  group: '意见反馈',
  permission: 'suggestions.reply',
} satisfies Partial<RouteEntry>;

export const suggestionRoutes: RouteEntry[] = [
  {
    ...forAuthors,
    path: 'suggestionSend',
    title: '建议与投诉',
    description: '向园区反映问题，回复会发到您的消息里',
    icon: MessageSquareText,
    screen: lazyScreen(async () => (await screens()).OwnGeneralScreen),
  },
  {
    ...forAuthors,
    path: 'service-suggestion',
    title: '服务建议',
    description: '希望园区增加或改进哪些服务',
    icon: Lightbulb,
    screen: lazyScreen(async () => (await screens()).OwnServiceScreen),
  },
  {
    ...forStaff,
    path: 'suggestionGet',
    title: '建议投诉回复',
    description: '回复提交后不能修改，可以补充说明',
    icon: MessageSquareReply,
    queue: { name: 'suggestions', search: '?unanswered=1' },
    screen: lazyScreen(async () => (await screens()).ReplyScreen),
  },
  {
    ...forStaff,
    path: 'BioSuggestionList',
    title: '建议投诉列表',
    description: '导出符合筛选条件的全部建议与投诉',
    icon: MessageSquareText,
    screen: lazyScreen(async () => (await screens()).GeneralListScreen),
  },
  {
    ...forStaff,
    path: 'SuggestionList',
    title: '服务建议处理',
    description: '为建议分类，并把处理结果告知提交人',
    icon: Lightbulb,
    queue: { name: 'serviceSuggestions', search: '?unanswered=1' },
    screen: lazyScreen(async () => (await screens()).ServiceListScreen),
  },
];
