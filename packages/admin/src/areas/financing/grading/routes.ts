import { gradingLineLabels, INDUSTRIAL_LINES, type IndustrialLine } from '@biopark/domain/internal';
import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';

const screens = () => import('./screens.tsx');
const group = '项目评审';

const industrial = (line?: IndustrialLine): RouteEntry => ({
  path: line ?? 'audit',
  title: line ? gradingLineLabels[line] : '产业申报',
  icon: 'Award',
  group,
  permission: ['grading.manage', 'grading.apply'],
  inMenu: () => !line,
  screen: lazyScreen(async () => (await screens()).industrialScreen(line)),
});

export const gradingRoutes: RouteEntry[] = [
  { ...industrial(), queue: { name: 'industrialApplications', search: '?state=todo' } },
  ...INDUSTRIAL_LINES.map((line) => industrial(line)),
  {
    path: 'hatchService',
    title: '孵化申请',
    icon: 'Sprout',
    group,
    inMenu: (user) => !isStaff(user),
    screen: lazyScreen(async () => (await screens()).HatchScreen),
  },
  {
    path: 'assess',
    title: '孵化评审',
    icon: 'Sprout',
    group,
    permission: 'grading.manage',
    queue: { name: 'incubations', search: '?state=todo' },
    screen: lazyScreen(async () => (await screens()).AssessScreen),
  },
  {
    path: 'scoring',
    title: '项目评分',
    icon: 'Award',
    group,
    permission: 'grading.score',
    // Organisers see every sheet, so they are never given one.
    inMenu: (user) => !user.permissions.includes('grading.manage'),
    queue: { name: 'myGradings', search: '?state=todo' },
    screen: lazyScreen(async () => (await screens()).ScoringScreen),
  },
  {
    path: 'scoreRule',
    title: '评分规则',
    icon: 'ListChecks',
    group,
    permission: 'grading.manage',
    screen: lazyScreen(async () => (await screens()).RubricScreen),
  },
];
