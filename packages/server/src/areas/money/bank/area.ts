import type { Area } from '../../../platform/backend/area.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
import { yuan } from '../billing/billNotices.ts';
import { bankLineHandlers } from './handlers.ts';
import { payerAccountHandlers } from './payerAccounts.ts';
import { bankReactions } from './reactions.ts';
import { statementImport } from './statementImport.ts';
import { waitingLines } from './unclaimedLines.ts';

export const bankArea: Area = {
  handlers: [...bankLineHandlers, ...payerAccountHandlers],
  queues: {
    unclaimedLines: {
      permission: 'bills.manage',
      waiting: ({ db }) =>
        waitingIn(
          waitingLines(db).selectAll(),
          'paidOn',
          ({ id, amount, words, payerName, reference }) => ({
            id,
            what: [`到账 ${yuan(amount)}`, words].filter(Boolean).join('，'),
            who: payerName ?? '未写付款方',
            // Its suggestions are in its row.
            link: `/bankLines?keyword=${encodeURIComponent((reference ?? payerName ?? '').slice(0, 100))}`,
          }),
        ),
    },
  },
  imports: [statementImport],
  reactions: bankReactions,
};
