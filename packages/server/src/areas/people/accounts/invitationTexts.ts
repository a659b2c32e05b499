import { INVITATION_VALID_DAYS } from '@biopark/domain/internal';
import type { Chore } from '../../../platform/backend/area.ts';
import { inMinutes, type Context, type WorkContext } from '../../../platform/backend/context.ts';
import { digest } from '../../../platform/backend/digest.ts';
import { isDemo } from '../../../platform/backend/parkSettings.ts';
import type { Services } from '../../../platform/backend/services.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { invitationLink, newInvitationToken, voidInvitations } from './invitationRows.ts';
import { aboutUser } from './userChanges.ts';

// Both limits are for the last 24 hours.
const MOST_PER_PHONE = 3;
/** Caps what one company's administrators can add to the park's SMS bill. */
const MOST_PER_COMPANY = 50;

const MOST_PER_ROUND = 100;
const SIDE_BY_SIDE = 20;
/** A send that has not reported by then died with its process. */
const LOST_AFTER_MINUTES = 10;

/** A handler's context, or an import's. */
export type InvitingContext = WorkContext & Partial<Pick<Context, 'onlyCompany'>>;

/** Demo numbers are invented and may belong to somebody, so a demo gives only links. */
export const canTextInvitations = async ({ db, services }: WorkContext): Promise<boolean> =>
  Boolean(services.appUrl && services.sms?.sendInvitation) && !(await isDemo(db));

/**
 * Replaces these users' invitations with ones that the next round of chores texts, so that neither
 * a request nor an import waits for the provider. Gives how many were within the limits.
 */
export async function queueInvitationTexts(
  { db, now, author, onlyCompany = null }: InvitingContext,
  users: readonly { id: string; phone: string }[],
): Promise<number> {
  await db
    .deleteFrom('invitationTexts')
    .where('askedAt', '<=', inMinutes(now, -24 * 60))
    .execute();
  const recent = await db.selectFrom('invitationTexts').selectAll().execute();
  const timesTexted = new Map<string, number>();
  for (const { phone } of recent) timesTexted.set(phone, (timesTexted.get(phone) ?? 0) + 1);
  const room = onlyCompany
    ? MOST_PER_COMPANY -
      recent.filter(({ askedByCompany }) => askedByCompany === onlyCompany).length
    : Infinity;
  const allowed = users
    .filter(({ phone }) => (timesTexted.get(phone) ?? 0) < MOST_PER_PHONE)
    .slice(0, Math.max(room, 0));

  const at = now.toISOString();
  await voidInvitations(
    db,
    allowed.map(({ id }) => id),
  );
  await insertAll(
    db,
    'userInvitations',
    allowed.map(({ id, phone }) => ({
      userId: id,
      phone,
      invitedBy: author.id,
      state: 'queued' as const,
      tokenHash: null,
      issuedAt: at,
    })),
  );
  await insertAll(
    db,
    'invitationTexts',
    allowed.map(({ phone }) => ({
      id: newId(now),
      phone,
      askedByCompany: onlyCompany,
      askedAt: at,
    })),
  );
  return allowed.length;
}

interface Letter {
  userId: string;
  phone: string;
  companyName: string | null;
  token: string;
}

/** Whether it went out. The sender logs why not. The user's name is left out, since anybody's words could stand there. */
async function send(
  { sms, appUrl }: Services,
  { phone, companyName, token }: Letter,
): Promise<boolean> {
  if (!appUrl || !sms?.sendInvitation) return false;
  const link = invitationLink(appUrl, token);
  const text = `${companyName ?? '园区'}已为您开通园区账号，请在 ${INVITATION_VALID_DAYS} 天内打开链接设置密码：${link}`;
  return sms.sendInvitation({ phone, code: token, link, text }).then(
    () => true,
    () => false,
  );
}

export const textInvitations: Chore = {
  title: '发送邀请短信',
  async run({ db, now, services, afterCommit, writeAfterwards }) {
    await db
      .updateTable('userInvitations')
      .set({ state: 'textFailed' })
      .where('state', '=', 'sending')
      .where('issuedAt', '<', inMinutes(now, -LOST_AFTER_MINUTES))
      .execute();
    const due = await db
      .selectFrom('userInvitations')
      .innerJoin('users', 'users.id', 'userInvitations.userId')
      .leftJoin('companies', 'companies.id', 'users.companyId')
      .select(['userId', 'userInvitations.phone', 'companies.name as companyName'])
      .where('userInvitations.state', '=', 'queued')
      .orderBy('issuedAt')
      .orderBy('userId')
      .limit(MOST_PER_ROUND)
      .execute();
    const letters = due.map((row): Letter => ({ ...row, token: newInvitationToken() }));
    for (const { userId, token } of letters)
      await db
        .updateTable('userInvitations')
        .set({ state: 'sending', tokenHash: digest(token), issuedAt: now.toISOString() })
        .where('userId', '=', userId)
        .execute();

    async function deliver(letter: Letter) {
      const sent = await send(services, letter);
      // By token, since a newer invitation may have taken its place. After a timeout the text may still arrive, so it keeps working.
      await writeAfterwards(async (later) => {
        await later.db
          .updateTable('userInvitations')
          .set({ state: sent ? 'texted' : 'textFailed' })
          .where('tokenHash', '=', digest(letter.token))
          .execute();
        later.log({ ...aboutUser(letter.userId), note: sent ? '已发送' : '发送失败' });
      });
    }
    afterCommit(async () => {
      for (let first = 0; first < letters.length; first += SIDE_BY_SIDE)
        await Promise.all(letters.slice(first, first + SIDE_BY_SIDE).map(deliver));
    });
  },
};
