import { within } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import type { Reactions } from '../../../platform/backend/events.ts';
import { MOVED_OUT } from '../../../platform/bookings/lapses.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { handOver } from '../../../platform/workflow/handOver.ts';
import { productsOnOffer } from '../products/productQueries.ts';
import {
  financeDemandLink,
  financeDemandsMatching,
  summaryOfFinanceDemand,
} from './financeDemandQueries.ts';
import { about, describe, tellCompany, withdrawDemand } from './steps.ts';

const kind = '融资需求';

const openDemands = (context: Context, companyId: string | null) =>
  financeDemandsMatching(within(context, companyId)).where('d.state', 'in', [
    'waiting',
    'referred',
  ]);

export const supermarketReactions: Reactions = {
  companyMovedOut: async (context, { company }) =>
    (await openDemands(context, company.id).execute()).map((row) => ({
      shown: {
        kind,
        name: summaryOfFinanceDemand(row),
        outcome: row.bankName ? `撤回，并通知${row.bankName}` : '撤回',
      },
      async apply() {
        await withdrawDemand(within(context, company.id), row, MOVED_OUT);
        await tellCompany(context, row, '融资需求已撤回', MOVED_OUT);
      },
    })),

  async productsRetired(context, { productIds, bankId, cause }) {
    const offered = await productsOnOffer(context.db);
    const hasOtherBank = (id: string | null) =>
      bankId &&
      offered.some(
        (product) => product.id === id && product.bankList.some((bank) => bank.id !== bankId),
      );
    const touched = (await openDemands(context, null).execute()).filter((row) =>
      row.state === 'referred'
        ? productIds.includes(row.referredProductId ?? '') && (bankId ?? row.bankId) === row.bankId
        : productIds.includes(row.productId ?? '') && !hasOtherBank(row.productId),
    );
    const outcome = '由园区另行推荐';
    return touched.map((row) => ({
      shown: { kind, name: describe(row), outcome },
      async apply() {
        const note = `${cause}，${outcome}`;
        context.log({ ...about(row.id), action: '产品或银行变动', note });
        await tellCompany(context, row, '融资需求的产品有变动', note);
        const staff = await holdersOf(context.db, 'financeDemands.handle').execute();
        await notify(
          context,
          staff.map(({ id }) => id),
          {
            ...about(row.id),
            title: '融资需求需要另行推荐',
            body: `${describe(row)}。${cause}`,
            link: `/demand?id=${row.id}`,
          },
        );
      },
    }));
  },

  async userLeftCompany(context, event) {
    const rows = await openDemands(context, event.companyId)
      .where('d.submitterId', '=', event.user.id)
      .execute();
    return handOver(
      context,
      event,
      rows.map((row) => ({
        ...about(row.id),
        kind,
        name: summaryOfFinanceDemand(row),
        link: financeDemandLink(row.id),
        contact: row.contacts,
        setContact: ({ realname, phone }) =>
          updateRow(context.db, 'financeDemands', row.id, { contacts: realname, tel: phone }),
      })),
    );
  },

  userRenamed: async ({ db }, { user, formerName }) => [
    {
      apply: () =>
        db
          .updateTable('financeDemands')
          .set({ contacts: user.realname })
          .where((eb) => eb.and({ submitterId: user.id, contacts: formerName }))
          .execute(),
    },
  ],
};
