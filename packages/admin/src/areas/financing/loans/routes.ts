import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

const listScreen = (name: 'LoansScreen' | 'CheckScreen' | 'HistoryScreen') =>
  lazyScreen(async () => (await import('./listScreens.tsx'))[name]);

const group = '金融服务';
const search = '?qryCheckState=9000';

export const financingRoutes: RouteEntry[] = [
  {
    path: 'loansList',
    title: '贷款申请',
    icon: 'HandCoins',
    group,
    permission: ['loans.apply', 'loans.firstReview', 'loans.bankReview', 'loans.view'],
    inMenu: ({ permissions }) => permissions.includes('loans.apply'),
    queue: { name: 'myLoanSupplements' },
    screen: listScreen('LoansScreen'),
  },
  {
    path: 'loanApply',
    title: '填写贷款申请',
    icon: 'FilePen',
    group,
    permission: 'loans.apply',
    inMenu: () => false,
    screen: lazyScreen(async () => (await import('./WizardScreen.tsx')).WizardScreen),
  },
  {
    path: 'loansFirstCheck',
    title: '贷款初审',
    icon: 'ClipboardCheck',
    group,
    permission: 'loans.firstReview',
    queue: { name: 'firstReviews', search },
    screen: listScreen('CheckScreen'),
  },
  {
    path: 'loansCheck',
    title: '贷款审核',
    icon: 'ClipboardCheck',
    group,
    permission: ['loans.bankReview', 'loans.firstReview'],
    inMenu: ({ permissions }) => !permissions.includes('loans.firstReview'),
    queue: { name: 'bankReviews', search },
    screen: listScreen('CheckScreen'),
  },
  {
    path: 'LoanHistory',
    title: '贷款记录',
    icon: 'History',
    group,
    permission: 'loans.view',
    screen: listScreen('HistoryScreen'),
  },
];
