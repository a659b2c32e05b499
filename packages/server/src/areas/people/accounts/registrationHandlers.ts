import { registrationCalls as calls } from '@biopark/domain/internal';
import { registrationAuditSchema, registrationQuerySchema } from '@biopark/domain/internal/schemas';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { contains, listOf } from '../../../platform/db/queries.ts';
import { isUnattached, joinCompany } from './membership.ts';
import {
  decideRegistration,
  reviewableRegistrations,
  storedRoles,
  toRegistration,
} from './registrations.ts';

/** What makes approval impossible, if anything. */
async function obstacleTo({ db }: Context, request: { userId: string; movedOutOn: string | null }) {
  if (request.movedOutOn) return `企业已于 ${request.movedOutOn} 迁出园区，只能驳回`;
  return (await isUnattached(db, request.userId))
    ? undefined
    : '申请人已加入企业或账号已删除，只能驳回';
}

const registrationById = (context: Context, id: string) =>
  rowById(reviewableRegistrations(context), id, '注册申请', 'registrations.id');

export const registrationHandlers = [
  handle(calls.list, {
    title: '用户注册列表',
    sorts: ['companyName', 'userName', 'createTime', 'isCheck'],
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
    async run(context, { id }) {
      const row = await registrationById(context, id);
      const obstacle = row.reviewState === 0 && (await obstacleTo(context, row));
      return {
        ...toRegistration(row),
        warnings: obstacle ? [obstacle] : [],
        timeline: await timelineOf(context.db, 'registration', id),
      };
    },
  }),

  handle(calls.audit, {
    title: '审核用户注册',
    access: 'registrations.review',
    input: registrationAuditSchema,
    async run(context, { id, isCheck, reason }) {
      const row = await registrationById(context, id);
      await decideRegistration(context, row, isCheck, reason);
      if (isCheck === -1) return;
      const obstacle = await obstacleTo(context, row);
      if (obstacle) throw new Refusal('conflict', obstacle);
      const applicant = { id: row.userId, realname: row.realname };
      await joinCompany(context, applicant, row.companyId, storedRoles(row.roleIds));
    },
  }),
];
