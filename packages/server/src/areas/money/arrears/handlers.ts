import { AGE_BANDS, arrearsCalls } from '@biopark/domain/internal';
import {
  arrearsFiltersSchema,
  arrearsNoteSchema,
  arrearsQuerySchema,
  arrearsReminderSchema,
  collectionFiltersSchema,
  statementQuerySchema,
} from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { pageOf } from '../../../platform/db/queries.ts';
import { arrearsOf } from './ageing.ts';
import { collectionOf } from './collection.ts';
import { remind, saveNote } from './followUps.ts';
import { exportArrears, exportCollection, exportStatement } from './sheets.ts';
import { statementOf } from './statement.ts';

const access = 'bills.manage';

export const arrearsHandlers = [
  handle(arrearsCalls.list, {
    title: '欠费企业列表',
    sorts: ['companyName', 'overdue', 'notDue', 'undated', 'remindedAt', ...AGE_BANDS],
    access,
    input: arrearsQuerySchema,
    async run(context, { pageNum, pageSize, ...filters }) {
      const { rows, summary } = await arrearsOf(context, filters);
      return {
        ...pageOf(rows, { pageNum, pageSize }),
        summary,
      };
    },
  }),
  handle(arrearsCalls.export, {
    title: '导出欠费账龄',
    sortedLike: arrearsCalls.list,
    access,
    input: arrearsFiltersSchema,
    run: exportArrears,
  }),
  handle(arrearsCalls.remind, { title: '催缴', access, input: arrearsReminderSchema, run: remind }),
  handle(arrearsCalls.note, {
    title: '填写欠费备注',
    access,
    input: arrearsNoteSchema,
    run: saveNote,
  }),
  handle(arrearsCalls.collection, {
    title: '收缴统计',
    slow: true,
    access,
    input: collectionFiltersSchema,
    run: collectionOf,
  }),
  handle(arrearsCalls.exportCollection, {
    title: '导出收缴统计',
    access,
    input: collectionFiltersSchema,
    run: exportCollection,
  }),
  handle(arrearsCalls.statement, {
    title: '企业对账单',
    access,
    input: statementQuerySchema,
    run: statementOf,
  }),
  handle(arrearsCalls.exportStatement, {
    title: '导出企业对账单',
    access,
    input: statementQuerySchema,
    run: exportStatement,
  }),
];
