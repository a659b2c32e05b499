import { countOf } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';

const anyIn = async (counts: Promise<number>[]) => (await Promise.all(counts)).some(Boolean);

/** Whether an application or a demand names the product, so that it must stay. */
export const productIsReferredTo = (db: Db, id: string): Promise<boolean> =>
  anyIn([
    countOf(db.selectFrom('loanChoices').where('productId', '=', id)),
    countOf(db.selectFrom('loanDecisions').where('productId', '=', id)),
    countOf(
      db
        .selectFrom('financeDemands')
        .where((eb) => eb('productId', '=', id).or('referredProductId', '=', id)),
    ),
  ]);

/** Whether a product, an application or a demand names the bank, so that it must stay. */
export const bankIsReferredTo = (db: Db, id: string): Promise<boolean> =>
  anyIn([
    countOf(db.selectFrom('productBanks').where('bankId', '=', id)),
    countOf(db.selectFrom('loanDecisions').where('bankId', '=', id)),
    countOf(db.selectFrom('financeDemands').where('bankId', '=', id)),
  ]);
