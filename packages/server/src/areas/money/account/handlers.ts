import { ACCOUNT_FIGURES, companyAccountCalls as calls, fromFen } from '@biopark/domain/internal';
import {
  companyAccountFiltersSchema,
  companyAccountQuerySchema,
  creditUseSchema,
} from '@biopark/domain/internal/schemas';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { pageOf } from '../../../platform/db/queries.ts';
import { visibleBill } from '../billing/billQueries.ts';
import { applyCredit, creditOf, transfer } from '../billing/credit.ts';
import { tellOfTransfer } from '../billing/creditNotices.ts';
import { accountDetail } from './accountDetail.ts';
import { accountsOf, exportAccounts } from './accountList.ts';

const access = 'bills.manage';

export const companyAccountHandlers = [
  handle(calls.list, {
    title: '企业账户列表',
    slow: true,
    sorts: ['companyName', ...ACCOUNT_FIGURES],
    access,
    input: companyAccountQuerySchema,
    async run(context, { pageNum, pageSize, ...filters }) {
      const { rows, summary } = await accountsOf(context, filters);
      return { ...pageOf(rows, { pageNum, pageSize }), summary };
    },
  }),
  handle(calls.export, {
    title: '导出企业账户',
    sortedLike: calls.list,
    access,
    input: companyAccountFiltersSchema,
    run: exportAccounts,
  }),
  handle(calls.detail, {
    title: '企业账户明细',
    access,
    run: (context, { id }) => accountDetail(context, id),
  }),
  handle(calls.applyCredit, {
    title: '预收款抵扣',
    access,
    input: creditUseSchema,
    async run(context, { companyId, billId }) {
      const company = await companyFor(context, companyId, { afterMoveOut: true });
      if ((await creditOf(context.db, company.id)) === 0)
        throw new Refusal('conflict', `${company.name}没有可用的预收款`);
      const shares = await applyCredit(context, [company.id], ({ id }) => !billId || id === billId);
      if (shares.length === 0)
        throw new Refusal('conflict', '没有可抵扣的账单：预收款只用于该企业已推送且未结清的账单');
      await tellOfTransfer(context, '预收款抵扣', shares);
      return { amount: fromFen(shares.reduce((sum, { amount }) => sum + amount, 0)) };
    },
  }),
  handle(calls.surplusToCredit, {
    title: '多收款转预收款',
    access,
    async run(context, { id }) {
      const bill = await visibleBill(context, id);
      const amount = bill.paid - bill.cost;
      if (amount <= 0) throw new Refusal('conflict', '这张账单没有多收的款项');
      await transfer(context, 'surplus', [{ bill, amount }]);
      await tellOfTransfer(context, '多收款转预收款', [{ bill, amount }]);
      return { amount: fromFen(amount) };
    },
  }),
];
