import {
  DEMAND_KINDS,
  demandCalls,
  demandKindCalls,
  type DemandFilters,
  type DemandKind,
  type Paging,
} from '@biopark/domain';
import {
  checkSchema,
  demandFiltersSchema,
  demandNoteSchemas,
  demandQuerySchema,
  idSchema,
  newDemandSchema,
} from '@biopark/domain/schemas';
import { timelineOf } from '../backend/auditLog.ts';
import type { Context } from '../backend/context.ts';
import { handle } from '../backend/handler.ts';
import { listOf } from '../db/queries.ts';
import { advanceDemand, raiseDemand, reviewDemand } from './demandFlow.ts';
import { demandById, demandsMatching, demandTitle, toDemand } from './demandQueries.ts';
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
      access: 'demands.raise',
      input: demandQuerySchema,
      run: (context, query) => listDemands(context, { ...query, kind }),
    }),
    handle(calls.export, {
      title: `导出${title}`,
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
  ];
}

export const demandHandlers = [
  ...DEMAND_KINDS.flatMap(handlersOf),

  handle(demandCalls.list, {
    title: '全部服务需求',
    access: 'demands.handle',
    input: demandQuerySchema,
    run: listDemands,
  }),

  handle(demandCalls.export, {
    title: '导出全部服务需求',
    access: 'demands.handle',
    input: demandFiltersSchema,
    run: exportDemands,
  }),

  handle(demandCalls.detail, {
    title: '服务需求详情',
    access: 'demands.raise',
    input: idSchema,
    run: async (context, { id }) => ({
      ...toDemand(await demandById(context, id)),
      timeline: await timelineOf(context.db, 'demand', id),
    }),
  }),

  handle(demandCalls.audit, {
    title: '审核服务需求',
    access: 'demands.handle',
    input: checkSchema,
    run: reviewDemand,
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
    input: idSchema,
    run: (context, input) => advanceDemand(context, 'withdraw', input),
  }),
];
