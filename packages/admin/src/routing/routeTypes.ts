import type { CurrentUser, Permission, Queue } from '@biopark/domain';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';

/** The menu's groups, in order. */
export const MENU_GROUPS = ['审核管理', '账单管理'] as const;

/** One line of the route table. It drives the menu, the guard, the tab and the lazy chunk. */
export interface RouteEntry {
  /** Also the route's name in `lastHref`. Matched in any letter case. */
  path: string;
  title: string;
  description?: string;
  icon: LucideIcon;
  group?: (typeof MENU_GROUPS)[number];
  /** Without it any signed-in user may open the screen. */
  permission?: Permission;
  /** What waits here, and the query that shows those rows. */
  queue?: { name: Queue; search?: string };
  screen: ComponentType;
}

export const mayOpen = (user: CurrentUser, { permission }: RouteEntry): boolean =>
  !permission || user.permissions.includes(permission);
