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
    icon: 'MessageSquareText',
    screen: lazyScreen(async () => (await screens()).OwnGeneralScreen),
  },
  {
    ...forAuthors,
    path: 'service-suggestion',
    title: '服务建议',
    icon: 'Lightbulb',
    screen: lazyScreen(async () => (await screens()).OwnServiceScreen),
  },
  {
    ...forStaff,
    path: 'suggestionGet',
    title: '建议投诉回复',
    icon: 'MessageSquareReply',
    queue: { name: 'suggestions', search: '?unanswered=1' },
    screen: lazyScreen(async () => (await screens()).ReplyScreen),
  },
  {
    ...forStaff,
    path: 'BioSuggestionList',
    title: '建议投诉列表',
    icon: 'MessageSquareText',
    screen: lazyScreen(async () => (await screens()).GeneralListScreen),
  },
  {
    ...forStaff,
    path: 'SuggestionList',
    title: '服务建议处理',
    icon: 'Lightbulb',
    queue: { name: 'serviceSuggestions', search: '?unanswered=1' },
    screen: lazyScreen(async () => (await screens()).ServiceListScreen),
  },
];
