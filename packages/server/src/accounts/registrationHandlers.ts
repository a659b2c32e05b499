import { registrationCalls as calls } from '@biopark/domain';
import {
  idSchema,
  registrationAuditSchema,
  registrationQuerySchema,
} from '@biopark/domain/schemas';
import { timelineOf } from '../backend/auditLog.ts';
import type { Context } from '../backend/context.ts';
import { handle } from '../backend/handler.ts';
import { found, Refusal } from '../backend/refusal.ts';
import { contains, listOf } from '../db/queries.ts';
import { decide } from '../reviews/decide.ts';
import { isUnattached, joinCompany, OWN_ACCOUNT_PATH } from './membership.ts';
import {
  REGISTRATION_KIND,
  reviewableRegistrations,
  storedRoles,
  toRegistration,
} from './registrations.ts';

const ALREADY_ATTACHED = '申请人已加入企业或账号已删除，只能驳回';

const registrationById = async (context: Context, id: string) =>
  found(
    await reviewableRegistrations(context).where('registrations.id', '=', id).executeTakeFirst(),
    '注册申请',
  );

export const registrationHandlers = [
  handle(calls.list, {
    title: '用户注册列表',
    access: 'registrations.review',
    input: registrationQuerySchema,
    run(context, { checkState, phone, ...paging }) {
      let query = reviewableRegistrations(context);
      if (checkState) query = query.where('reviewState', checkState === 1 ? '=' : '!=', 0);
      if (phone) query = query.where(contains('users.phone', phone));
      return listOf(query, paging, toRegistration);
    },
  }),

  handle(calls.detail, {
    title: '用户注册详情',
    access: 'registrations.review',
    input: idSchema,
    async run(context, { id }) {
      const row = await registrationById(context, id);
      const blocked = row.reviewState === 0 && !(await isUnattached(context.db, row.userId));
      return {
        ...toRegistration(row),
        warnings: blocked ? [ALREADY_ATTACHED] : [],
        timeline: await timelineOf(context.db, 'registration', id),
      };
    },
  }),

  handle(calls.audit, {
    title: '审核用户注册',
    access: 'registrations.review',
    input: registrationAuditSchema,
    async run(context, { id, isCheck, reason }) {
      const { db } = context;
      const row = await registrationById(context, id);
      const review = await decide(
        context,
        {
          subject: 'registration',
          record: row,
          kind: REGISTRATION_KIND,
          title: row.companyName,
          tell: [row.userId],
          link: OWN_ACCOUNT_PATH,
        },
        isCheck,
        reason,
      );
      await db.updateTable('registrations').set(review).where('id', '=', id).execute();
      if (isCheck === -1) return;
      if (!(await isUnattached(db, row.userId))) throw new Refusal('conflict', ALREADY_ATTACHED);
      await joinCompany(db, row.userId, row.companyId, storedRoles(row.roleIds));
    },
  }),
];
