import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';

const screen = (name: `${'Desk' | 'Pass' | 'History' | 'Guard' | 'Chemical'}Screen`) =>
  lazyScreen(async () => (await import('./screens.tsx'))[name]);

export const gateRoutes: RouteEntry[] = [
  {
    path: 'workbench/gate',
    title: '门岗核验',
    icon: 'ScanLine',
    group: '门岗与安全',
    permission: 'passes.verify',
    screen: screen('DeskScreen'),
  },
  {
    path: 'passes',
    title: '通行申请',
    icon: 'Truck',
    group: '门岗与安全',
    permission: 'passes.request',
    inMenu: (user) => !isStaff(user),
    screen: screen('PassScreen'),
  },
  {
    path: 'PassStage',
    title: '通行审核',
    icon: 'ListChecks',
    group: '门岗与安全',
    permission: 'passes.review',
    queue: { name: 'passes', search: '?state=pending' },
    screen: screen('PassScreen'),
  },
  {
    path: 'Gateverification',
    title: '核验记录',
    icon: 'ScrollText',
    group: '门岗与安全',
    permission: 'passes.review',
    screen: screen('HistoryScreen'),
  },
  {
    path: 'GateverificationUser',
    title: '核验人员',
    icon: 'Users',
    group: '门岗与安全',
    permission: 'guards.manage',
    screen: screen('GuardScreen'),
  },
  {
    path: 'vitriolManage',
    title: '危化品目录',
    icon: 'Microscope',
    group: '门岗与安全',
    permission: 'passes.review',
    screen: screen('ChemicalScreen'),
  },
];
