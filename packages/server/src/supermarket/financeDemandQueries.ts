import {
  financeDemandSummary,
  fromFen,
  type FinanceDemand,
  type FinanceDemandFilters,
} from '@biopark/domain';
import type { Context } from '../backend/context.ts';
import { found } from '../backend/refusal.ts';
import { companyNamed } from '../companies/companyNamed.ts';

type Scope = Pick<Context, 'db' | 'onlyCompany'>;

/** Newest first. */
export function financeDemandsMatching(
  { db, onlyCompany }: Scope,
  { companyName, state, purpose }: FinanceDemandFilters = {},
) {
  let query = db
    .selectFrom('financeDemands as d')
    .innerJoin('companies as c', 'c.id', 'd.companyId')
    .leftJoin('loanProducts as wanted', 'wanted.id', 'd.productId')
    .leftJoin('loanProducts as referred', 'referred.id', 'd.referredProductId')
    .leftJoin('banks as b', 'b.id', 'd.bankId')
    .selectAll('d')
    .select([
      'c.name as companyName',
      'wanted.productName',
      'referred.productName as referredProductName',
      'b.name as bankName',
      'b.contactName',
      'b.contactPhone',
    ])
    .orderBy('d.id', 'desc');
  if (onlyCompany) query = query.where('d.companyId', '=', onlyCompany);
  if (companyName) query = query.where(companyNamed('c.id', companyName));
  if (state) query = query.where('d.state', '=', state);
  if (purpose) query = query.where('d.purpose', '=', purpose);
  return query;
}

export const financeDemandById = async (scope: Scope, id: string) =>
  found(await financeDemandsMatching(scope).where('d.id', '=', id).executeTakeFirst(), '融资需求');

export type FoundFinanceDemand = Awaited<ReturnType<typeof financeDemandById>>;

export const toFinanceDemand = (row: FoundFinanceDemand): FinanceDemand => ({
  id: row.id,
  version: row.version,
  companyName: row.companyName,
  amount: fromFen(row.amountFen, '万元'),
  termMonths: row.termMonths,
  purpose: row.purpose,
  remark: row.remark,
  contacts: row.contacts,
  tel: row.tel,
  productId: row.productId,
  productName: row.productName,
  state: row.state,
  referredProductId: row.referredProductId,
  referredProductName: row.referredProductName,
  bankName: row.bankName,
  fundedAmount: row.fundedFen === null ? null : fromFen(row.fundedFen, '万元'),
  note: row.note,
  createTime: row.createdAt,
});

export const summaryOfFinanceDemand = (row: FoundFinanceDemand) =>
  financeDemandSummary(toFinanceDemand(row));

export const financeDemandLink = (id: string) => `/financingApplyHistory?id=${id}`;
