import type { BoardFigure, CompanyBoard, ParkModule, Permission } from '@biopark/domain/internal';
import { scopeOf } from '../../../../platform/backend/access.ts';
import { within } from '../../../../platform/backend/companyScope.ts';
import type { Context } from '../../../../platform/backend/context.ts';
import { modulesOffIn } from '../../../../platform/backend/parkProfile.ts';

/** How many rows a panel shows. */
export const PANEL_ROWS = 5;

/** A context that reaches one company, whoever calls. */
export interface BoardScope extends Context {
  onlyCompany: string;
  /** Whether the caller holds one of the permissions over this company. */
  may(...permissions: Permission[]): boolean;
  /** The path for the company's own users, or the one at which staff find the same rows. */
  path(own: string, staff?: string): string | undefined;
}

/** One subject on a board. */
export type BoardPart = (scope: BoardScope) => Promise<Partial<Omit<CompanyBoard, 'company'>>>;

export function boardScope(context: Context, companyId: string): BoardScope {
  const { user } = context;
  return {
    ...within(context, companyId),
    may: (...permissions) =>
      permissions.some(
        (one) => user.permissions.includes(one) && (scopeOf(user, one) ?? companyId) === companyId,
      ),
    path: (own, staff) =>
      context.onlyCompany
        ? own
        : staff && `${staff}${staff.includes('?') ? '&' : '?'}companyId=${companyId}`,
  };
}

export const countFigure = (
  label: string,
  count: number,
  link: string | undefined,
  unit = '项',
): BoardFigure => ({ label, value: String(count), unit, link });

/** A part that is left out while the park has its module switched off. */
export const ofModule =
  (module: ParkModule, part: BoardPart): BoardPart =>
  async (scope) =>
    (await modulesOffIn(scope.db)).includes(module) ? {} : part(scope);
