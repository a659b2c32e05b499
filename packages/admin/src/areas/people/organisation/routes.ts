import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

type ScreenName =
  'Outside' | 'Officer' | 'VisitNote' | 'Source' | 'Summary' | 'Document' | 'Department' | 'Means';

const screen = (name: `${ScreenName}Screen`) =>
  lazyScreen(async () => (await import('./screens.tsx'))[name]);

const forService = { group: '企业与用户', permission: 'companies.manage' } as const;
/** Reached through a tab or from a company's page. */
const unlisted = { ...forService, inMenu: () => false };

export const organisationRoutes: RouteEntry[] = [
  {
    ...forService,
    path: 'outsideParkCompany',
    title: '园外企业',
    icon: 'Building2',
    screen: screen('OutsideScreen'),
  },
  {
    ...forService,
    path: 'companyManager',
    title: '服务专员',
    icon: 'UserCheck',
    screen: screen('OfficerScreen'),
  },
  {
    ...forService,
    path: 'visitrecords',
    title: '走访记录',
    icon: 'Handshake',
    queue: { name: 'followUps', search: '?followUp=due' },
    screen: screen('VisitNoteScreen'),
  },
  {
    ...unlisted,
    path: 'CompanySource',
    title: '企业来源',
    icon: 'Building2',
    screen: screen('SourceScreen'),
  },
  {
    ...unlisted,
    path: 'consolidation',
    title: '业务汇总',
    icon: 'ListChecks',
    screen: screen('SummaryScreen'),
  },
  {
    ...unlisted,
    path: 'companyDocuments',
    title: '证照资料',
    icon: 'IdCard',
    screen: screen('DocumentScreen'),
  },
  {
    path: 'departManage',
    title: '部门管理',
    icon: 'Users',
    group: '系统',
    permission: 'staff.manage',
    screen: screen('DepartmentScreen'),
  },
  {
    path: 'means',
    title: '我的资料',
    icon: 'IdCard',
    group: '我的事务',
    inMenu: (user) => user.companyInfo !== null,
    screen: screen('MeansScreen'),
  },
];
