import { DEMAND_KINDS, demandKinds, serviceProcessCalls } from '@biopark/domain/internal';
import {
  finishedServiceStepSchema,
  serviceProcessQuerySchema,
  serviceProcessSchema,
} from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion } from '../../../platform/backend/refusal.ts';
import { pageOf } from '../../../platform/db/queries.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import { finishStep } from './demandFlow.ts';
import { countsByKind } from './demandQueries.ts';
import { processesOf } from './processSteps.ts';

export const processHandlers = [
  handle(serviceProcessCalls.list, {
    title: '服务流程列表',
    sorts: ['working', 'editedAt', { kind: ({ id }) => demandKinds[id].label }],
    access: 'demands.raise',
    input: serviceProcessQuerySchema,
    async run(context, { kind, pageNum, pageSize }) {
      const kinds = kind ? [kind] : DEMAND_KINDS;
      const processOf = await processesOf(context.db);
      const working = await countsByKind(context, 'working');
      return {
        list: pageOf(kinds, { pageNum, pageSize }).list.map((id) => ({
          ...processOf(id),
          id,
          working: working[id] ?? 0,
        })),
        total: kinds.length,
      };
    },
  }),

  handle(serviceProcessCalls.edit, {
    title: '修改服务流程',
    access: 'demands.handle',
    input: serviceProcessSchema,
    async run({ db, author, now, log }, { kind, steps, version }) {
      checkVersion('该流程', (await processesOf(db))(kind).version, version);
      await db.deleteFrom('serviceProcesses').where('kind', '=', kind).execute();
      await insertRow(db, 'serviceProcesses', {
        kind,
        steps: JSON.stringify(steps),
        version: version + 1,
        editedBy: author.realname,
        editedAt: now.toISOString(),
      });
      log({
        subject: 'serviceStep',
        subjectId: kind,
        note: `${demandKinds[kind].label}：${steps.join('、') || '不设环节'}`,
      });
    },
  }),

  handle(serviceProcessCalls.finishStep, {
    title: '完成服务环节',
    access: 'demands.handle',
    input: finishedServiceStepSchema,
    run: finishStep,
  }),
];
