import { BILL_FAMILIES, billFamilies, type BillFamily } from '@biopark/domain/internal';
import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { IconName } from '../../../app/routing/RouteIcon.tsx';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';

const icons: Record<BillFamily, IconName> = {
  water: 'Droplets',
  wattage: 'Zap',
  propertyManage: 'Building',
  ground: 'LandPlot',
  meetingRoom: 'Presentation',
  device: 'Microscope',
  rent: 'KeyRound',
};

const familyRoute = (family: BillFamily): RouteEntry => ({
  path: `bill/${family}`,
  title: `${billFamilies[family].label}账单`,
  icon: icons[family],
  group: '账单管理',
  permission: 'bills.view',
  inMenu: isStaff,
  screen: lazyScreen(async () =>
    family === 'rent'
      ? (await import('./RentBillScreen.tsx')).RentBillScreen
      : (await import('./BillScreen.tsx')).billScreen(family),
  ),
});

export const billingRoutes: RouteEntry[] = [
  {
    path: 'myBills',
    title: '我的账单',
    icon: 'Wallet',
    group: '我的事务',
    permission: 'bills.view',
    inMenu: (user) => !isStaff(user),
    queue: { name: 'myUnpaidBills', search: '?standing=owing' },
    screen: lazyScreen(async () => (await import('./MyBillsScreen.tsx')).MyBillsScreen),
  },
  ...BILL_FAMILIES.map(familyRoute),
  {
    path: 'receipts',
    title: '收款记录',
    icon: 'HandCoins',
    group: '合同与收款',
    permission: 'bills.manage',
    screen: lazyScreen(async () => (await import('./ReceiptScreen.tsx')).ReceiptScreen),
  },
];
