import type { RoleCode } from './roles.ts';

/** The roles of a company's people and of those without one. Every other role is the park's. */
export const isCompanyRole = (code: RoleCode): boolean =>
  /^(company|member$|unattached$)/.test(code);
