import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { PublicRoute, RouteEntry } from '../../../app/routing/routeTypes.ts';

const LoginScreen = lazyScreen(async () => (await import('./LoginScreen.tsx')).LoginScreen);

export const entranceRoutes: PublicRoute[] = [
  { path: 'login', title: '登录', screen: LoginScreen },
  { path: 'loginManage', title: '登录（工作人员入口）', screen: LoginScreen },
  {
    path: 'phoneLogin',
    title: '短信登录',
    screen: lazyScreen(async () => (await import('./PhoneLoginScreen.tsx')).PhoneLoginScreen),
  },
  {
    path: 'register',
    title: '注册账号',
    screen: lazyScreen(async () => (await import('./RegisterScreen.tsx')).RegisterScreen),
  },
  {
    path: 'activate',
    title: '激活账号',
    screen: lazyScreen(async () => (await import('./ActivationScreen.tsx')).ActivationScreen),
  },
  {
    path: 'resetPassword',
    title: '找回密码',
    screen: lazyScreen(
      async () => (await import('./RecoverPasswordScreen.tsx')).RecoverPasswordScreen,
    ),
  },
];

export const accountRoutes: RouteEntry[] = [
  {
    path: 'ManageSuperStage',
    title: '注册审核',
    icon: 'UserCheck',
    group: '审核管理',
    permission: 'registrations.review',
    queue: { name: 'registrations' },
    screen: lazyScreen(async () => (await import('./RegistrationScreen.tsx')).RegistrationScreen),
  },
  {
    path: 'SuperAdminStage',
    title: '企业用户',
    icon: 'Users',
    group: '企业与用户',
    permission: 'users.manage',
    screen: lazyScreen(async () => (await import('./CompanyUsersScreen.tsx')).CompanyUsersScreen),
  },
  {
    path: 'PersonalAccount',
    title: '用户管理',
    icon: 'UserCog',
    group: '我的事务',
    permission: 'members.manage',
    inMenu: (user) => user.companyInfo !== null,
    screen: lazyScreen(async () => (await import('./MembersScreen.tsx')).MembersScreen),
  },
  {
    path: 'RoleManagement',
    title: '人员与角色',
    icon: 'ShieldCheck',
    group: '系统',
    permission: 'staff.manage',
    screen: lazyScreen(async () => (await import('./StaffScreen.tsx')).StaffScreen),
  },
  {
    path: 'PersonalaccountManage',
    title: '我的账号',
    icon: 'CircleUserRound',
    group: '系统',
    screen: lazyScreen(async () => (await import('./MyAccountScreen.tsx')).MyAccountScreen),
  },
];
