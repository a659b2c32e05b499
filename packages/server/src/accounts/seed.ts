import { demoAccounts } from '../demo/accounts.ts';
import type { DemoPark } from '../demo/demoPark.ts';
import { createUser } from './users.ts';

export async function seedAccounts({
  db,
  now,
  passwordHash,
  companies,
  users,
}: DemoPark): Promise<void> {
  for (const [index, { role, company, ...account }] of demoAccounts.entries()) {
    const companyId = company === undefined ? undefined : companies[company]?.id;
    const phone = String(13_800_000_001 + index);
    const id = await createUser(db, now, {
      ...account,
      phone,
      passwordHash,
      companyId,
      roles: [role],
    });
    users.set(account.username, { id, realname: account.realname });
  }
}
