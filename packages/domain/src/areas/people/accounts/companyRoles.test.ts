import { expect, test } from 'vitest';
import { isCompanyRole } from './companyRoles.ts';
import { roles } from './roles.ts';

test("a role's code tells its scope, so that the shell needs no table of roles", () => {
  for (const [code, { scope }] of Object.entries(roles))
    expect(isCompanyRole(code), code).toBe(scope === 'company');
});
