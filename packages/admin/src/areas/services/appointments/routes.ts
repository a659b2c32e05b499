import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';

const screens = () => import('./screens.tsx');

const forReviewers = {
  group: '预约与活动',
  permission: 'appointments.review',
} satisfies Partial<RouteEntry>;
const forBookers = {
  group: '我的事务',
  permission: 'appointments.book',
  inMenu: (user) => !isStaff(user),
} satisfies Partial<RouteEntry>;

export const appointmentRoutes: RouteEntry[] = [
  {
    ...forReviewers,
    path: 'ApplyWatchStage',
    title: '参观预约审核',
    icon: 'Footprints',
    queue: { name: 'visits' },
    screen: lazyScreen(async () => (await screens()).VisitReviewScreen),
  },
  {
    ...forReviewers,
    path: 'LaboratoryStage',
    title: '实验室预约审核',
    icon: 'FlaskConical',
    queue: { name: 'labs' },
    screen: lazyScreen(async () => (await screens()).LabReviewScreen),
  },
  {
    ...forBookers,
    path: 'ApplyWatch',
    title: '参观预约',
    icon: 'Footprints',
    screen: lazyScreen(async () => (await screens()).VisitBookingScreen),
  },
  {
    ...forBookers,
    path: 'Laboratory',
    title: '实验室预约',
    icon: 'FlaskConical',
    screen: lazyScreen(async () => (await screens()).LabBookingScreen),
  },
];
