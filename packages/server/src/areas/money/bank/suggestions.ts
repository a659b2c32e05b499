import type { BankSuggestion, Company } from '@biopark/domain/internal';
import { sql } from 'kysely';
import { inBatches } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { owing, seen, visibleBills } from '../billing/billQueries.ts';
import { nameEntered, type Entered } from './enteredMoney.ts';
import type { Judgement } from './judgeLines.ts';
import type { LineFacts } from './tables.ts';
import { groupedBy } from '../../../platform/db/groupedBy.ts';

const MAX_SUGGESTIONS = 3;
const INTEREST = /结息|利息/;

/** What fits many companies says nothing of any. */
const ifFew = <Item>(items: Item[] = []) => (items.length > MAX_SUGGESTIONS ? [] : items);

/** The companies that owe just a line's amount, in all or on one bill, and those with a user of its payer's name. */
async function hintsFor(db: Db, lines: LineFacts[]) {
  const open = visibleBills({ db, onlyCompany: null })
    .innerJoin('companies', 'companies.id', 'bills.companyId')
    .select(['companies.id', 'companies.name'])
    .where(owing)
    .where(seen);
  const owed = sql<number>`bills.cost - bills.paid`;
  const debts = await open
    .select(sql<number>`sum(${owed})`.as('fen'))
    .groupBy(['companies.id', 'companies.name'])
    .execute();
  const bills: typeof debts = [];
  const people: (Company & { realname: string })[] = [];
  for (const batch of inBatches(lines)) {
    const amounts = batch.map(({ amount }) => amount);
    bills.push(
      ...(await open
        .select(owed.as('fen'))
        .distinct()
        .where(sql`(${owed})`, 'in', amounts)
        .execute()),
    );
    people.push(
      ...(await db
        .selectFrom('users')
        .innerJoin('companies', 'companies.id', 'users.companyId')
        .select(['companies.id', 'companies.name', 'users.realname'])
        .where(
          'users.realname',
          'in',
          batch.map(({ payerName }) => payerName ?? ''),
        )
        .execute()),
    );
  }
  return {
    byDebt: groupedBy(debts, ({ fen }) => String(fen)),
    byBill: groupedBy(bills, ({ fen }) => String(fen)),
    byPerson: groupedBy(people, ({ realname }) => realname),
  };
}

const asEntered = (entered: Entered): BankSuggestion => ({
  kind: 'entered',
  why: nameEntered(entered),
  companyId: entered.company.id,
  companyName: entered.company.name,
  receiptIds: entered.receipts.map(({ id }) => id),
});

/** For each waiting line, the likeliest first. */
export async function suggestionsFor(db: Db, judged: Judgement[]): Promise<BankSuggestion[][]> {
  if (judged.length === 0) return [];
  const { byDebt, byBill, byPerson } = await hintsFor(
    db,
    judged.map(({ line }) => line),
  );
  return judged.map(({ line, clues, named, like, nearest }) => {
    const reasons = new Map<string, { company: Company; whys: Set<string> }>();
    const hint = (companies: (Company | undefined)[], why: string) => {
      for (const company of companies.flatMap((one) => one ?? []))
        reasons.set(company.id, { company, whys: new Set(reasons.get(company.id)?.whys).add(why) });
    };
    if (named && named.amount < line.amount) hint([named.company], '这个流水号已登记了一部分');
    for (const { company, why } of clues) hint([company], why);
    if (!clues.some(({ kind }) => kind === 'name')) hint([nearest()], '户名与企业名称相近');
    hint(ifFew(byPerson.get(line.payerName ?? '')), '付款人与企业的用户同名');
    const pointedTo = [...reasons.keys()];
    hint(ifFew(byDebt.get(String(line.amount))), '金额等于它的待缴合计');
    hint(ifFew(byBill.get(String(line.amount))), '金额等于它的一张待缴账单');

    const twins = pointedTo.length > 0 ? pointedTo.flatMap((id) => like(id)) : ifFew(like());
    const entered = [...(named?.amount === line.amount ? [named] : []), ...twins];
    const suggestions: BankSuggestion[] = [
      ...entered.filter(({ receipts }) => receipts.length > 0).map(asEntered),
      ...[...reasons.values()].map(({ company, whys }): BankSuggestion => ({
        kind: 'company',
        why: [...whys].join('；'),
        companyId: company.id,
        companyName: company.name,
      })),
    ];
    if (clues.length === 0 && INTEREST.test(`${line.words} ${line.payerName}`))
      suggestions.unshift({ kind: 'ignore', why: '银行利息' });
    return suggestions.slice(0, MAX_SUGGESTIONS);
  });
}
