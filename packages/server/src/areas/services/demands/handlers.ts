import {
  companyServiceCalls,
  DEMAND_KINDS,
  demandCalls,
  demandKindCalls,
  type DemandFilters,
  type DemandKind,
  type Paging,
} from '@biopark/domain/internal';
import {
  demandAssignmentSchema,
  demandFiltersSchema,
  demandNoteSchemas,
  demandQuerySchema,
  newDemandSchema,
} from '@biopark/domain/internal/schemas';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import { storedFiles } from '../../../platform/files/attachments.ts';
import { advanceDemand, assignDemand, raiseDemand, reviewDemand } from './demandFlow.ts';
import {
  countsByKind,
  demandById,
  demandsMatching,
  demandTitle,
  toDemand,
} from './demandQueries.ts';
import { demandSorts } from './demandSorts.ts';
import { exportDemands } from './exportDemands.ts';

async function listDemands(context: Context, query: DemandFilters & Paging) {
  const page = await listOf(demandsMatching(context, query), query, toDemand);
  return { ...page, pages: Math.ceil(page.total / query.pageSize) };
}

function handlersOf(kind: DemandKind) {
  const calls = demandKindCalls(kind);
  const title = demandTitle({ kind });
  return [
    handle(calls.list, {
      title: `${title}列表`,
      sorts: [demandSorts],
      access: 'demands.raise',
      input: demandQuerySchema,
      run: (context, query) => listDemands(context, { ...query, kind }),
    }),
    handle(calls.export, {
      title: `导出${title}`,
      sortedLike: calls.list,
      access: 'demands.raise',
      input: demandFiltersSchema,
      run: (context, filters) => exportDemands(context, { ...filters, kind }),
    }),
    handle(calls.add, {
      title: `新增${title}`,
      access: 'demands.raise',
      input: newDemandSchema(kind),
      run: (context, demand) => raiseDemand(context, kind, demand),
    }),
    handle(calls.decide, {
      title: `审核${title}`,
      access: 'demands.handle',
      run: (context, audit) => reviewDemand(context, audit, kind),
    }),
  ];
}

export const demandHandlers = [
  ...DEMAND_KINDS.flatMap(handlersOf),

  handle(demandCalls.list, {
    title: '全部服务需求',
    sorts: [demandSorts],
    access: 'demands.handle',
    input: demandQuerySchema,
    run: listDemands,
  }),

  handle(demandCalls.export, {
    title: '导出全部服务需求',
    sortedLike: demandCalls.list,
    access: 'demands.handle',
    input: demandFiltersSchema,
    run: exportDemands,
  }),

  handle(demandCalls.detail, {
    title: '服务需求详情',
    access: 'demands.raise',
    async run(context, { id }) {
      const row = await demandById(context, id);
      return {
        ...toDemand(row),
        files: await storedFiles(context.db, JSON.parse(row.fileIds) as string[]),
        timeline: await timelineOf(context.db, 'demand', id),
      };
    },
  }),

  handle(companyServiceCalls.list, {
    title: '企业的各类服务需求',
    sorts: [demandSorts],
    access: 'demands.raise',
    input: demandQuerySchema,
    run: listDemands,
  }),

  handle(companyServiceCalls.export, {
    title: '导出企业的各类服务需求',
    sortedLike: companyServiceCalls.list,
    access: 'demands.raise',
    input: demandFiltersSchema,
    run: exportDemands,
  }),

  handle(companyServiceCalls.openCounts, {
    title: '各类未办结需求的数量',
    access: 'demands.raise',
    run: (context) => countsByKind(context, 'open'),
  }),

  handle(demandCalls.handlers, {
    title: '可指派的经办人',
    access: 'demands.handle',
    run: async ({ db }) =>
      (await holdersOf(db, 'demands.handle').execute()).map(({ id, realname }) => ({
        value: id,
        label: realname,
      })),
  }),

  handle(demandCalls.assign, {
    title: '指派服务需求',
    access: 'demands.handle',
    input: demandAssignmentSchema,
    run: assignDemand,
  }),

  handle(demandCalls.decide, {
    title: '审核服务需求',
    access: 'demands.handle',
    run: (context, audit) => reviewDemand(context, audit),
  }),

  handle(demandCalls.accept, {
    title: '受理服务需求',
    access: 'demands.handle',
    input: demandNoteSchemas.accept,
    run: (context, input) => advanceDemand(context, 'accept', input),
  }),

  handle(demandCalls.complete, {
    title: '办结服务需求',
    access: 'demands.handle',
    input: demandNoteSchemas.complete,
    run: (context, input) => advanceDemand(context, 'complete', input),
  }),

  handle(demandCalls.withdraw, {
    title: '撤回服务需求',
    access: 'demands.raise',
    run: (context, input) => advanceDemand(context, 'withdraw', input),
  }),
];
