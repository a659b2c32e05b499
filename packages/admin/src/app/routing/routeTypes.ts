import {
  isCompanyRole,
  type CurrentUser,
  type ParkModule,
  type Permission,
  type Queue,
} from '@biopark/domain/internal';
import type { LazyScreen } from './lazyScreen.ts';
import type { IconName } from './RouteIcon.tsx';

/** The menu's groups, in order. */
export const MENU_GROUPS = [
  '我的事务',
  '审核管理',
  '企业与用户',
  '账单管理',
  '出账与结账',
  '合同与收款',
  '门岗与安全',
  '设备与场地',
  '预约与活动',
  '服务需求',
  '金融服务',
  '项目评审',
  '网站内容',
  '意见反馈',
  '系统',
] as const;

interface RouteQueue {
  name: Queue;
  search?: string;
}

/** One line of the route table. It drives the menu, the guard, the tab and the lazy chunk. */
export interface RouteEntry {
  /** Also the route's name in `lastHref`. Matched in any letter case; `:name` matches one part. */
  path: string;
  title: string;
  icon: IconName;
  group?: (typeof MENU_GROUPS)[number];
  /** Of several, one is enough. Without any, every signed-in user may open the screen. */
  permission?: Permission | Permission[];
  /** It goes when the park switches this off. */
  module?: ParkModule;
  /** Whether the menu offers it to a user who may open it. @default always */
  inMenu?(user: CurrentUser): boolean;
  /** It only books, and so holds nothing for a company that has moved out. */
  booksOnly?: true;
  /** What waits here, and the query that shows those rows. */
  queue?: RouteQueue;
  /** What else waits here. The workbench lists it, and the menu does not count it. */
  otherQueues?: RouteQueue[];
  screen: LazyScreen;
}

/** A page outside the shell, which needs no session. */
export type PublicRoute = Pick<RouteEntry, 'path' | 'title' | 'screen'>;

/** Whether the user works for the park, and not for a company in it. */
export const isStaff = (user: CurrentUser): boolean =>
  user.roles.some(({ id }) => !isCompanyRole(id));

export const isOff = ({ modulesOff }: CurrentUser, module: ParkModule | undefined): boolean =>
  Boolean(module && modulesOff?.includes(module));

export const mayOpen = (user: CurrentUser, { permission, module }: RouteEntry): boolean =>
  !isOff(user, module) &&
  (!permission || [permission].flat().some((one) => user.permissions.includes(one)));

export const isShut = (user: CurrentUser, { booksOnly }: RouteEntry): boolean =>
  Boolean(booksOnly && user.movedOutOn);
