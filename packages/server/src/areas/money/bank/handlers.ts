import { bankLineCalls } from '@biopark/domain/internal';
import {
  bankClaimSchema,
  bankClaimsSchema,
  bankLineFiltersSchema,
  bankLineQuerySchema,
  bankLinkSchema,
  bankPlanSchema,
  bankReasonSchema,
  idSchema,
} from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { sortsOver } from '../../../platform/db/ordering.ts';
import { countOf, rowsOfPage } from '../../../platform/db/queries.ts';
import { importHandler } from '../../../platform/imports/importHandler.ts';
import { claimLine, claimLines, ignoreLine, linkLine, planClaim, releaseLine } from './claims.ts';
import { exportLines, linesMatching, showLines, sumsOf } from './lineList.ts';
import { statementImport } from './statementImport.ts';

const access = 'bills.manage';
const { byName, byState, byValue } = sortsOver('bankLines');

export const bankLineHandlers = [
  handle(bankLineCalls.list, {
    title: '银行流水列表',
    sorts: [
      {
        paidOn: byValue('paidOn'),
        amount: byValue('amount'),
        payerName: byName('payerName'),
        state: byState('state', ['waiting', 'booked', 'ignored']),
      },
    ],
    access,
    input: bankLineQuerySchema,
    async run({ db }, query) {
      const lines = linesMatching(db, query);
      const rows = await rowsOfPage(lines.selectAll().orderBy('id', 'desc'), query);
      return {
        list: await showLines(db, rows),
        total: await countOf(lines),
        sums: await sumsOf(db, query),
      };
    },
  }),
  importHandler(bankLineCalls.import, statementImport),
  handle(bankLineCalls.export, {
    title: '导出银行流水',
    streams: true,
    sortedLike: bankLineCalls.list,
    access,
    input: bankLineFiltersSchema,
    run: exportLines,
  }),
  handle(bankLineCalls.plan, {
    title: '预览银行流水的认领',
    access,
    input: bankPlanSchema,
    run: planClaim,
  }),
  handle(bankLineCalls.claim, {
    title: '认领银行流水',
    access,
    input: bankClaimSchema,
    run: claimLine,
  }),
  handle(bankLineCalls.claimAll, {
    title: '批量认领银行流水',
    access,
    input: bankClaimsSchema,
    run: claimLines,
  }),
  handle(bankLineCalls.link, {
    title: '关联银行流水与单据',
    access,
    input: bankLinkSchema,
    run: linkLine,
  }),
  handle(bankLineCalls.ignore, {
    title: '标为非企业款项',
    access,
    input: bankReasonSchema,
    run: ignoreLine,
  }),
  handle(bankLineCalls.release, { title: '退回待认领', access, input: idSchema, run: releaseLine }),
];
