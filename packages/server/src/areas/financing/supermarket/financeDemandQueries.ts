import {
  financeDemandSummary,
  fromFen,
  type FinanceDemand,
  type FinanceDemandFilters,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';

type Scope = Pick<Context, 'db'>;

const banksInService = (productId: string) => sql`(select pb.bank_id from product_banks as pb
  join banks on banks.id = pb.bank_id where pb.product_id = ${sql.ref(productId)} and banks.available = 1)`;

const notice = sql<string | null>`case
  when d.state = 'referred' and referred.available = 0 then '推荐产品已下架'
  when d.state = 'referred' and d.bank_id not in ${banksInService('referred.id')} then '对接银行已停止承办'
  when d.state = 'waiting' and d.product_id is not null
    and (wanted.available = 0 or not exists ${banksInService('wanted.id')}) then '意向产品已下架'
end`;

/** Newest first. */
export function financeDemandsMatching(
  { db }: Scope,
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
    .select(notice.as('notice'))
    .orderBy('d.id', 'desc');
  if (companyName) query = query.where(companyNamed('c.id', companyName));
  if (state) query = query.where('d.state', '=', state);
  if (purpose) query = query.where('d.purpose', '=', purpose);
  return query;
}

export const financeDemandById = (scope: Scope, id: string) =>
  rowById(financeDemandsMatching(scope), id, '融资需求', 'd.id');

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
  notice: row.notice,
  createTime: row.createdAt,
});

export const summaryOfFinanceDemand = (row: FoundFinanceDemand) =>
  financeDemandSummary(toFinanceDemand(row));

export const financeDemandLink = (id: string) => `/financingApplyHistory?id=${id}`;
