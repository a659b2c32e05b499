import { payerAccountCalls, type PayerAccount } from '@biopark/domain/internal';
import { idSchema, payerAccountQuerySchema } from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { sortsOver } from '../../../platform/db/ordering.ts';
import { insertAll, listOf, mentions } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { BankLineRow, LineFacts } from './tables.ts';

/** Remembers a line's account for a company. A new one is also remembered for those that it has paid for before. */
export async function rememberAccount(
  { db, now, author }: Pick<WorkContext, 'db' | 'now' | 'author'>,
  { accountKey, payerAccount, payerName }: LineFacts,
  companyId: string,
): Promise<void> {
  if (!accountKey || !payerAccount) return;
  const companiesIn = async (table: 'payerAccounts' | 'bankLines') =>
    (
      await db
        .selectFrom(table)
        .select('companyId')
        .distinct()
        .where('accountKey', '=', accountKey)
        .execute()
    ).flatMap((row) => row.companyId ?? []);
  const known = await companiesIn('payerAccounts');
  const paidFor = new Set([companyId, ...(known.length > 0 ? [] : await companiesIn('bankLines'))]);
  await insertAll(
    db,
    'payerAccounts',
    [...paidFor]
      .filter((id) => !known.includes(id))
      .map((id) => ({
        id: newId(now),
        accountKey,
        account: payerAccount,
        payerName,
        companyId: id,
        confirmedBy: author.realname,
        confirmedAt: now.toISOString(),
      })),
  );
}

/** A claim that is taken back teaches nothing, unless another that stands says the same. */
export async function forgetUnconfirmed(db: Db, { accountKey, companyId }: BankLineRow) {
  if (!accountKey || !companyId) return;
  const other = await db
    .selectFrom('bankLines')
    .select('id')
    .where((eb) => eb.and({ accountKey, companyId, settledHow: 'confirmed' }))
    .limit(1)
    .executeTakeFirst();
  if (!other)
    await db
      .deleteFrom('payerAccounts')
      .where((eb) => eb.and({ accountKey, companyId }))
      .execute();
}

const { byCode, byCompany, byName, byValue } = sortsOver('payerAccounts');

const companyCount = sql<number>`(select count(*) from payer_accounts as same where same.account_key = payer_accounts.account_key)`;

export const payerAccountHandlers = [
  handle(payerAccountCalls.list, {
    title: '付款账号列表',
    sorts: [
      {
        account: byCode('account'),
        payerName: byName('payerName'),
        companyName: byCompany(),
        confirmedAt: byValue('confirmedAt'),
      },
    ],
    access: 'bills.manage',
    input: payerAccountQuerySchema,
    run({ db }, query) {
      let accounts = db
        .selectFrom('payerAccounts')
        .innerJoin('companies', 'companies.id', 'payerAccounts.companyId')
        .selectAll('payerAccounts')
        .select(['companies.name as companyName', companyCount.as('companies')]);
      if (query.keyword)
        accounts = accounts.where(
          mentions(['payerAccounts.account', 'payerName', 'companies.name'], query.keyword),
        );
      return listOf(
        accounts.orderBy('payerAccounts.id', 'desc'),
        query,
        ({ accountKey: _key, companies, ...row }): PayerAccount => ({
          ...row,
          shared: companies > 1,
        }),
      );
    },
  }),
  handle(payerAccountCalls.forget, {
    title: '忘记付款账号',
    access: 'bills.manage',
    input: idSchema,
    async run({ db, log }, { id }) {
      const { account, payerName } = await rowById(
        db.selectFrom('payerAccounts').selectAll(),
        id,
        '付款账号',
      );
      await db.deleteFrom('payerAccounts').where('id', '=', id).execute();
      log({ subject: 'payerAccount', subjectId: id, note: `${account} ${payerName ?? ''}`.trim() });
    },
  }),
];
