import { DEMAND_KINDS, demandKinds, type DemandKind } from '@biopark/domain/internal';
import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { IconName } from '../../../app/routing/RouteIcon.tsx';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

/** The kinds that have a menu entry. The others are reached from the service hall. */
const icons: Partial<Record<DemandKind, IconName>> = {
  equipment: 'Microscope',
  sharingCenter: 'Share2',
  supplyChain: 'Truck',
  property: 'Wrench',
  bioWork: 'Briefcase',
  bioService: 'Dna',
};

const screenOf = (kind?: DemandKind) =>
  lazyScreen(async () => (await import('./DemandScreen.tsx')).demandScreen(kind));

const hallScreens = () => import('./hallScreens.tsx');

export const demandRoutes: RouteEntry[] = [
  {
    path: 'serviceHall',
    title: '服务大厅',
    icon: 'LayoutGrid',
    group: '服务需求',
    permission: 'demands.raise',
    screen: lazyScreen(async () => (await hallScreens()).ServiceHallScreen),
  },
  {
    path: 'CommonForm/:id',
    title: '提交需求',
    icon: 'LayoutGrid',
    group: '服务需求',
    screen: lazyScreen(async () => (await import('./CommonFormScreen.tsx')).CommonFormScreen),
  },
  {
    path: 'ServiceList',
    title: '全部需求',
    icon: 'ListChecks',
    group: '服务需求',
    permission: 'demands.raise',
    queue: { name: 'demands', search: '?state=open' },
    screen: screenOf(),
  },
  ...DEMAND_KINDS.map((kind): RouteEntry => {
    const { label, screen } = demandKinds[kind];
    return {
      path: screen,
      // The server decides whose rows are shown, under either address.
      title: label,
      icon: icons[kind] ?? 'ListChecks',
      inMenu: () => kind in icons,
      group: '服务需求',
      permission: 'demands.raise',
      screen: screenOf(kind),
    };
  }),
  {
    path: 'serviceProcessManage',
    title: '服务流程',
    icon: 'ListChecks',
    group: '服务需求',
    permission: 'demands.handle',
    screen: lazyScreen(async () => (await hallScreens()).ServiceProcessScreen),
  },
];
