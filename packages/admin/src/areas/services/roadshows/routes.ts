import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';

const screens = () => import('./screens.tsx');

export const roadshowRoutes: RouteEntry[] = [
  {
    path: 'road-show',
    title: '项目路演',
    icon: 'Presentation',
    group: '金融服务',
    inMenu: (user) => !isStaff(user) && user.permissions.includes('loans.apply'),
    screen: lazyScreen(async () => (await screens()).RoadshowScreen),
  },
  {
    path: 'pitchAudit',
    title: '路演审核',
    icon: 'Presentation',
    group: '审核管理',
    permission: 'activities.review',
    queue: { name: 'pitches', search: '?state=waiting' },
    screen: lazyScreen(async () => (await screens()).PitchReviewScreen),
  },
];
