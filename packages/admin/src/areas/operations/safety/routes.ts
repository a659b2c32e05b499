import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';

const screens = () => import('./screens.tsx');

export const safetyRoutes: RouteEntry[] = [
  {
    path: 'safetyRecordManage',
    title: '安全检查',
    icon: 'ShieldAlert',
    group: '门岗与安全',
    permission: 'safety.manage',
    queue: { name: 'overdueHazards', search: '?stage=overdue' },
    screen: lazyScreen(async () => (await screens()).InspectionScreen),
  },
  {
    path: 'hazardReview',
    title: '隐患复查',
    icon: 'ListChecks',
    group: '门岗与安全',
    permission: 'safety.manage',
    queue: { name: 'hazardProofs' },
    screen: lazyScreen(async () => (await screens()).HazardReviewScreen),
  },
  {
    path: 'myHazards',
    title: '隐患整改',
    icon: 'ShieldAlert',
    group: '门岗与安全',
    permission: 'hazards.answer',
    inMenu: (user) => !isStaff(user),
    queue: { name: 'myHazards' },
    screen: lazyScreen(async () => (await screens()).OwnHazardScreen),
  },
];
