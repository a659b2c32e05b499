import { roles, type RoleCode } from './roles.ts';
import type { NamedRole } from './users.ts';

/** The most roles that a company's own administrators give one user. */
export const MAX_MEMBER_ROLES = 4;

export const namedRole = (id: RoleCode): NamedRole => ({ id, roleName: roles[id].label });

const rolesOfScope = (scope: 'park' | 'company') =>
  (Object.keys(roles) as RoleCode[]).filter((code) => roles[code].scope === scope);

export const staffRoleCodes = (): RoleCode[] => rolesOfScope('park');

/** The roles that a company's users can have. */
export const companyRoleCodes = (): RoleCode[] =>
  rolesOfScope('company').filter((code) => code !== 'unattached');

/** Those that can be granted or asked for. The super administrator's is only ever transferred. */
export const memberRoleCodes = (): RoleCode[] =>
  companyRoleCodes().filter((code) => code !== 'companySuperAdmin');
