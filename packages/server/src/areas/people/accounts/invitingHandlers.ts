import {
  companyUserCalls,
  formatInstant,
  type invitingCalls,
  parkDate,
  staffCalls,
  type InvitationLink,
  type InvitationLinks,
  type Invitees,
  type Permission,
} from '@biopark/domain/internal';
import { invitationLinksSchema, inviteesSchema } from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { digest } from '../../../platform/backend/digest.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { countOf, insertAll } from '../../../platform/db/queries.ts';
import { toBase64 } from '../../../platform/sheets/toBase64.ts';
import {
  expiryOf,
  invitationLink,
  invitedUserIds,
  newInvitationToken,
  voidInvitations,
} from './invitationRows.ts';
import { canTextInvitations, queueInvitationTexts } from './invitationTexts.ts';
import { invitees } from './invitees.ts';
import { aboutUser } from './userChanges.ts';

const MOST_AT_ONCE = 1000;

type Side = 'staff' | 'companies';

function inviteesOn(side: Side, { db, onlyCompany }: Context, { userId, companyId }: Invitees) {
  let query = invitees(
    db,
    side === 'staff'
      ? { staff: true, companies: 'none' }
      : { staff: false, companies: onlyCompany ? { id: onlyCompany } : 'all' },
  );
  if (userId) query = query.where('users.id', '=', userId);
  if (companyId && !onlyCompany) query = query.where('users.companyId', '=', companyId);
  return query;
}

/** Whom a call invites, company by company. Refuses where that is nobody. */
async function chosen(side: Side, context: Context, which: Invitees) {
  let query = inviteesOn(side, context, which)
    .leftJoin('companies', 'companies.id', 'users.companyId')
    .select(['users.id', 'users.realname', 'users.phone', 'companies.name as companyName'])
    .$narrowType<{ phone: string }>();
  if (!which.userId && !which.again)
    query = query.where('users.id', 'not in', invitedUserIds(context));
  const users = await query
    .orderBy('users.companyId')
    .orderBy('users.id')
    .limit(MOST_AT_ONCE)
    .execute();
  if (users.length === 0)
    throw which.userId
      ? new Refusal('notFound', '该用户已激活、已停用或不在您可邀请的范围内')
      : new Refusal('invalid', '没有需要邀请的用户');
  return { users, remaining: (await countOf(query)) - users.length };
}

async function sheetOf(
  { services, now }: Context,
  links: InvitationLink[],
): Promise<InvitationLinks['sheet']> {
  const until = formatInstant(expiryOf(now));
  const widths = { 姓名: 14, 手机号: 16, 企业名称: 36, 邀请链接: 90, 有效期至: 20 };
  const bytes = await services.sheets.write({
    name: '邀请链接',
    columns: Object.entries(widths).map(([header, width]) => ({ header, width, kind: 'text' })),
    rows: links.map(({ realname, phone, companyName, link }) => [
      realname,
      phone,
      companyName,
      link,
      until,
    ]),
  });
  return { name: `邀请链接_${parkDate(now)}.xlsx`, base64: toBase64(bytes) };
}

const handlersFor = (
  side: Side,
  calls: ReturnType<typeof invitingCalls>,
  access: Permission,
  whom: string,
) => [
  handle(calls.countInvitees, {
    title: `未激活的${whom}数`,
    access,
    input: inviteesSchema,
    async run(context, which) {
      const all = inviteesOn(side, context, which).select('users.id');
      return {
        total: await countOf(all),
        invited: await countOf(all.where('users.id', 'in', invitedUserIds(context))),
        canText: await canTextInvitations(context),
      };
    },
  }),

  handle(calls.inviteByLink, {
    title: `生成${whom}的邀请链接`,
    access,
    input: invitationLinksSchema,
    answersSecret: true,
    async run(context, { appUrl, ...which }) {
      const { db, now, services } = context;
      const { users, remaining } = await chosen(side, context, which);
      const issued = users.map((user) => ({ ...user, token: newInvitationToken() }));
      await voidInvitations(
        db,
        users.map(({ id }) => id),
      );
      await insertAll(
        db,
        'userInvitations',
        issued.map(({ id, phone, token }) => ({
          userId: id,
          phone,
          invitedBy: context.user.id,
          state: 'link' as const,
          tokenHash: digest(token),
          issuedAt: now.toISOString(),
        })),
      );
      for (const { id, realname } of users) context.log({ ...aboutUser(id), note: realname });

      const links = issued.map(({ id, token, ...user }) => ({
        userId: id,
        ...user,
        link: invitationLink(services.appUrl ?? appUrl, token),
      }));
      return {
        links,
        remaining,
        expiresAt: expiryOf(now),
        sheet: which.userId ? null : await sheetOf(context, links),
      };
    },
  }),

  handle(calls.inviteByText, {
    title: `短信邀请${whom}`,
    access,
    input: inviteesSchema,
    async run(context, which) {
      if (!(await canTextInvitations(context)))
        throw new Refusal('invalid', '园区未开通邀请短信，请生成链接后转交');
      const { users, remaining } = await chosen(side, context, which);
      const queued = await queueInvitationTexts(context, users);
      if (queued === 0)
        throw new Refusal('tooMany', '24 小时内的邀请短信已达上限，请生成链接后转交');
      context.log(
        which.userId
          ? { ...aboutUser(which.userId), note: users[0]?.realname }
          : { note: `${queued} 人` },
      );
      return { queued, skipped: users.length - queued + remaining };
    },
  }),
];

export const invitingHandlers = [
  ...handlersFor('companies', companyUserCalls, 'members.manage', '企业用户'),
  ...handlersFor('staff', staffCalls, 'staff.manage', '园区人员'),
];
