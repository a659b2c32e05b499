import type { DemoPark } from './demoPark.ts';

/**
 * One user of each of the first companies, in whose name a seed submits. The demo tenants lead, so
 * that place 0 is `tenant1` and place 1 `tenant2`.
 */
export async function demoApplicants({ db, companies, users }: DemoPark, count: number) {
  const first = companies.slice(0, count);
  const members = await db
    .selectFrom('users')
    .select(['id', 'realname', 'phone', 'companyId'])
    .where(
      'companyId',
      'in',
      first.map(({ id }) => id),
    )
    .orderBy('username')
    .execute();
  return first.flatMap((company, place) => {
    const user =
      members.find(({ id }) => id === users.get(`tenant${place + 1}`)?.id) ??
      members.find(({ companyId }) => companyId === company.id);
    return user ? [{ company, user }] : [];
  });
}
