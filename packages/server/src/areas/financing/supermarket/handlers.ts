import {
  financeDemandCalls as calls,
  financeDemandStateLabels,
  formatInstant,
  toFen,
  type FinanceDemand,
  type FinanceDemandDetail,
  type FinanceDemandFilters,
  type NewFinanceDemand,
  type Paging,
} from '@biopark/domain/internal';
import {
  financeDemandFiltersSchema,
  financeDemandQuerySchema,
  financeOutcomeSchema,
  financeReferralSchema,
  newFinanceDemandSchema,
} from '@biopark/domain/internal/schemas';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { stateIn, type Sorts } from '../../../platform/backend/sorting.ts';
import { newId } from '../../../platform/db/ids.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { productsOnOffer } from '../products/productQueries.ts';
import {
  financeDemandById,
  financeDemandsMatching,
  toFinanceDemand,
} from './financeDemandQueries.ts';
import { finishDemand, referDemand, withdrawDemand } from './steps.ts';

async function addDemand(context: Context, { amount, companyId, ...demand }: NewFinanceDemand) {
  const { db, now, user } = context;
  const company = await companyFor(context, companyId);
  if (demand.productId && !(await productsOnOffer(db)).some(({ id }) => id === demand.productId))
    throw invalidFields({ productId: '该产品已下架，请重新选择' });
  const id = newId(now);
  await insertRow(db, 'financeDemands', {
    ...demand,
    id,
    companyId: company.id,
    submitterId: user.id,
    amountFen: toFen(amount, '万元'),
    state: 'waiting',
    createdAt: now.toISOString(),
  });
  context.log({ subject: 'financeDemand', subjectId: id });
  return { id };
}

const listDemands = (context: Context, query: FinanceDemandFilters & Paging) =>
  listOf(financeDemandsMatching(context, query), query, toFinanceDemand);

async function detailOf(context: Context, { id }: { id: string }): Promise<FinanceDemandDetail> {
  const row = await financeDemandById(context, id);
  return {
    ...toFinanceDemand(row),
    bankContact: row.bankId && `${row.contactName} ${row.contactPhone}`,
    timeline: await timelineOf(context.db, 'financeDemand', id),
  };
}

const exportColumns = {
  companyName: exportColumn('企业名称', 'text', 32),
  amount: exportColumn('融资金额（万元）', 'number', 18),
  termMonths: exportColumn('期限（月）', 'number'),
  purpose: exportColumn('资金用途'),
  remark: exportColumn('补充说明', 'text', 40),
  productName: exportColumn('意向产品', 'text', 20),
  contacts: exportColumn('联系人'),
  tel: exportColumn('联系电话'),
  state: exportColumn('状态'),
  bankName: exportColumn('对接银行', 'text', 24),
  referredProductName: exportColumn('推荐产品', 'text', 20),
  fundedAmount: exportColumn('获得融资（万元）', 'number', 18),
  note: exportColumn('园区说明', 'text', 40),
  createTime: exportColumn('提交时间', 'text', 18),
  notice: exportColumn('提示', 'text', 22),
};

const sorts: Sorts<FinanceDemand> = [
  'companyName',
  'amount',
  'fundedAmount',
  'termMonths',
  'purpose',
  'createTime',
  'bankName',
  stateIn(financeDemandStateLabels),
];

export const financeDemandHandlers = [
  handle(calls.add, {
    title: '提交融资需求',
    access: 'loans.apply',
    input: newFinanceDemandSchema,
    run: addDemand,
  }),

  handle(calls.own, {
    title: '本企业的融资需求',
    sorts,
    access: 'loans.apply',
    input: financeDemandQuerySchema,
    run: listDemands,
  }),

  handle(calls.ownDetail, {
    title: '本企业的融资需求详情',
    access: 'loans.apply',
    run: detailOf,
  }),

  handle(calls.withdraw, {
    title: '撤回融资需求',
    access: 'loans.apply',
    run: withdrawDemand,
  }),

  handle(calls.list, {
    title: '融资需求列表',
    sorts,
    access: 'financeDemands.handle',
    input: financeDemandQuerySchema,
    run: listDemands,
  }),

  handle(calls.detail, {
    title: '融资需求详情',
    access: 'financeDemands.handle',
    run: detailOf,
  }),

  handle(calls.refer, {
    title: '推荐给银行',
    access: 'financeDemands.handle',
    input: financeReferralSchema,
    run: referDemand,
  }),

  handle(calls.finish, {
    title: '登记融资对接结果',
    access: 'financeDemands.handle',
    input: financeOutcomeSchema,
    run: finishDemand,
  }),

  handle(calls.export, {
    title: '导出融资需求',
    sortedLike: calls.list,
    access: 'financeDemands.handle',
    input: financeDemandFiltersSchema,
    run: async (context, filters) =>
      exportFile(context, {
        title: '融资需求',
        columns: exportColumns,
        records: (await financeDemandsMatching(context, filters).execute()).map(toFinanceDemand),
        toCells: (demand) => ({
          ...demand,
          termMonths: String(demand.termMonths),
          notice: demand.notice ?? null,
          state: financeDemandStateLabels[demand.state],
          createTime: formatInstant(demand.createTime),
        }),
      }),
  }),
];
