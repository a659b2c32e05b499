import {
  ACCOUNT_FIGURES,
  accountFigureLabels,
  showBalance,
  type AccountFigure,
  type Balance,
  type CompanyAccount,
  type CompanyAccountFilters,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { balancesOf, emptyBalance, sumOfBalances } from './balances.ts';

/**
 * Every company in the park, and any other that has an account or is asked for by name. Whoever
 * has most to pay comes first. A park's companies are few enough to sort and page here.
 */
export async function accountsOf(
  context: Context,
  { companyId, companyName, having }: CompanyAccountFilters,
): Promise<{ rows: CompanyAccount[]; summary: Balance }> {
  let matching = context.db
    .selectFrom('companies')
    .select(['id', 'name', 'settled', 'movedOutOn'])
    .orderBy('id');
  if (companyId) matching = matching.where('id', '=', companyId);
  if (companyName) matching = matching.where(companyNamed('companies.id', companyName));
  const companies = await matching.execute();
  const named = Boolean(companyId || companyName);
  const balances = await balancesOf(context, named ? companies.map(({ id }) => id) : undefined);
  const accounts = companies
    .filter(({ id, settled }) => named || settled || balances.has(id))
    .map((company) => ({ ...company, balance: balances.get(company.id) ?? emptyBalance() }))
    .filter(({ balance }) => !having || balance[having] > 0)
    .sort((a, b) => b.balance.due - a.balance.due);
  return {
    rows: accounts.map(({ id, name, movedOutOn, balance }) => ({
      id,
      companyName: name,
      movedOutOn,
      ...showBalance(balance),
    })),
    summary: showBalance(sumOfBalances(accounts.map(({ balance }) => balance))),
  };
}

const amount = (label: string) => exportColumn(label, 'amount', 20);

const amountColumns = {
  ...(Object.fromEntries(
    ACCOUNT_FIGURES.map((figure) => [figure, amount(accountFigureLabels[figure])]),
  ) as Record<AccountFigure, ReturnType<typeof amount>>),
  unpushedOverdue: amount('未推送中已逾期'),
  depositOwed: amount('待缴中的押金'),
  billed: amount('累计出账'),
  adjusted: amount('累计调整'),
  received: amount('累计收款'),
  refunded: amount('累计退款'),
};

export const exportAccounts = async (context: Context, filters: CompanyAccountFilters) =>
  exportFile(context, {
    title: '企业账户',
    columns: {
      companyName: exportColumn('企业名称', 'text', 40),
      ...amountColumns,
      movedOutOn: exportColumn('迁出日期', 'date'),
    },
    records: (await accountsOf(context, filters)).rows,
    toCells: (row) => row,
    totalled: Object.keys(amountColumns) as (keyof typeof amountColumns)[],
  });
