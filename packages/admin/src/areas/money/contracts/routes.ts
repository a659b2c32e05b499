import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';

const shared = { group: '合同与收款', permission: 'contracts.manage' } as const;

export const contractRoutes: RouteEntry[] = [
  {
    path: 'myLeases',
    title: '我的租约',
    icon: 'FileSignature',
    group: '我的事务',
    permission: 'bills.view',
    inMenu: (user) => !isStaff(user),
    screen: lazyScreen(async () => (await import('./MyLeasesScreen.tsx')).MyLeasesScreen),
  },
  {
    ...shared,
    path: 'contractManage',
    title: '合同管理',
    icon: 'FileSignature',
    queue: { name: 'contracts', search: '?auditStatusKey=0' },
    otherQueues: [
      { name: 'leaseChanges', search: '?attention=changing' },
      { name: 'endingLeases', search: '?attention=ending&sortBy=endDate&sortOrder=asc' },
    ],
    screen: lazyScreen(async () => (await import('./ContractScreen.tsx')).ContractScreen),
  },
  {
    ...shared,
    path: 'contractBills',
    title: '合同账单',
    icon: 'ReceiptText',
    screen: lazyScreen(async () => (await import('./ContractBillScreen.tsx')).ContractBillScreen),
  },
  {
    ...shared,
    path: 'payeeAccounts',
    title: '收款账户',
    icon: 'Landmark',
    screen: lazyScreen(async () => (await import('./PayeeAccountScreen.tsx')).PayeeAccountScreen),
  },
];
