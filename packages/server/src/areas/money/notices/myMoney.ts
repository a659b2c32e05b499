import { fromFen, myMoneyCalls, showBalance } from '@biopark/domain/internal';
import { pagingSchema } from '@biopark/domain/internal/schemas';
import { NO_COMPANY } from '../../../platform/backend/access.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { countOf, listOf, rowsOfPage } from '../../../platform/db/queries.ts';
import { balanceOf } from '../account/balances.ts';
import { openBills } from '../billing/billQueries.ts';
import { payeesFor } from '../billing/payees.ts';
import { showReceipts } from '../billing/receiptHandlers.ts';
import { lineOf, payeeSharesOf } from './composeNotice.ts';
import { allNotices, toNotice } from './noticeQueries.ts';

const access = 'bills.view';

const ownId = ({ user }: Context) => user.companyId ?? NO_COMPANY;

export const myMoneyHandlers = [
  handle(myMoneyCalls.overview, {
    title: '本企业的账户',
    access,
    async run(context) {
      const bills = await openBills(context.db, [ownId(context)]).execute();
      const payeeOf = await payeesFor(context.db, bills);
      const usual = payeeOf(null);
      return {
        balance: showBalance({
          ...(await balanceOf(context, ownId(context))),
          // The park's drafts are none of the company's business.
          unpushed: 0,
          unpushedOverdue: 0,
        }),
        payees:
          bills.length === 0 && usual
            ? [{ ...usual, amount: fromFen(0), purpose: '' }]
            : payeeSharesOf(
                bills.map((bill) => lineOf(bill)),
                payeeOf,
              ),
      };
    },
  }),

  handle(myMoneyCalls.notices, {
    title: '本企业的缴费通知单',
    sorts: ['noticeNo', 'amount'],
    access,
    input: pagingSchema,
    run: (context, paging) =>
      listOf(
        allNotices(context.db).where('companyId', '=', ownId(context)).orderBy('id', 'desc'),
        paging,
        toNotice,
      ),
  }),

  handle(myMoneyCalls.receipts, {
    title: '本企业的缴费记录',
    sorts: ['paidOn', 'amount'],
    access,
    input: pagingSchema,
    async run(context, paging) {
      const receipts = context.db
        .selectFrom('receipts')
        .selectAll()
        .where('companyId', '=', ownId(context))
        // A reversed one may be another company's money, booked here by mistake.
        .where('reversedAt', 'is', null)
        .orderBy('paidOn', 'desc')
        .orderBy('id', 'desc');
      const shown = await showReceipts(context.db, await rowsOfPage(receipts, paging));
      return {
        // The clerk's own notes stay with the park.
        list: shown.map((receipt) => ({ ...receipt, note: null })),
        total: await countOf(receipts),
      };
    },
  }),
];
