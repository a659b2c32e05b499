import { createUser } from '../../areas/people/accounts/users.ts';
import { inMinutes } from '../../platform/backend/context.ts';
import { digest } from '../../platform/backend/digest.ts';
import { insertRow } from '../../platform/db/rows.ts';
import type { DemoPark } from '../demoPark.ts';

/** Known, like the demo's password, so that the page of an invitation can be tried. */
const DEMO_TOKEN = 'demo-invitation';

const INVITED = [
  { realname: '顾清和', phone: '13612009001', token: DEMO_TOKEN, daysAgo: 1 },
  { realname: '陆知遥', phone: '13612009002', token: `${DEMO_TOKEN}-expired`, daysAgo: 10 },
];

/** Seeded last, since users who cannot sign in are the authors of nothing. */
export async function seedInvitations({ db, now, companies, users }: DemoPark): Promise<void> {
  const companyId = companies[2]?.id;
  if (!companyId) return;
  for (const { realname, phone, token, daysAgo } of INVITED) {
    const issuedAt = inMinutes(now, -daysAgo * 24 * 60);
    const userId = await createUser(db, new Date(issuedAt), {
      username: phone,
      phone,
      realname,
      passwordHash: '',
      roles: ['member'],
      companyId,
    });
    await insertRow(db, 'userInvitations', {
      userId,
      phone,
      invitedBy: users.get('admin')?.id ?? null,
      state: 'link',
      tokenHash: digest(token),
      issuedAt,
    });
  }
}
