import {
  matchKey,
  workbenchCalls,
  type Application,
  type PendingCounts,
  type Queue,
} from '@biopark/domain';
import { applicationQuerySchema, logQuerySchema, noInputSchema } from '@biopark/domain/schemas';
import { scopeOf } from '../backend/access.ts';
import { areas } from '../backend/areas.ts';
import { handle } from '../backend/handler.ts';
import { listOf, mentions, onParkDay } from '../db/queries.ts';
import { inboxHandlers } from './inboxHandlers.ts';

export const workbenchHandlers = [
  ...inboxHandlers,

  handle(workbenchCalls.pendingCounts, {
    title: '待办数量',
    access: 'user',
    input: noInputSchema,
    async run(context) {
      const counts: PendingCounts = {};
      for (const [queue, { permission, count }] of areas.flatMap(({ queues = {} }) =>
        Object.entries(queues),
      )) {
        if (!context.user.permissions.includes(permission)) continue;
        counts[queue as Queue] = await count({
          ...context,
          onlyCompany: scopeOf(context.user, permission),
        });
      }
      return counts;
    },
  }),

  handle(workbenchCalls.applications, {
    title: '我的申请',
    access: 'user',
    input: applicationQuerySchema,
    // One person's applications are few, so they are merged and paged here and not in SQL.
    async run(context, { stage, keyword = '', pageNum, pageSize }) {
      const all: Application[] = [];
      for (const area of areas) all.push(...((await area.applications?.(context)) ?? []));
      const matching = all
        .filter((application) => application.stage === (stage ?? application.stage))
        .filter(({ kind, title }) => matchKey(kind + title).includes(matchKey(keyword)))
        .toSorted((a, b) => b.submittedAt.localeCompare(a.submittedAt) || b.id.localeCompare(a.id));
      return {
        list: matching.slice((pageNum - 1) * pageSize, pageNum * pageSize),
        total: matching.length,
      };
    },
  }),

  handle(workbenchCalls.log, {
    title: '操作日志',
    access: 'log.view',
    input: logQuerySchema,
    run({ db }, { actor, keyword, date, ...paging }) {
      let query = db
        .selectFrom('auditLog')
        .select([
          'id',
          'at',
          'actorName as actor',
          'action',
          'path',
          'subjectId as recordId',
          'note',
        ])
        .orderBy('id', 'desc');
      if (actor) query = query.where(mentions(['actorName'], actor));
      if (keyword) query = query.where(mentions(['action', 'note', 'subjectId'], keyword));
      if (date) query = query.where(onParkDay('at', date));
      return listOf(query, paging, (record) => record);
    },
  }),
];
