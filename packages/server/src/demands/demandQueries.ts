import { demandKinds, demandTypes, type Demand, type DemandFilters } from '@biopark/domain';
import type { Context } from '../backend/context.ts';
import { found } from '../backend/refusal.ts';
import { contains, onParkDay } from '../db/queries.ts';
import type { DemandRow } from './tables.ts';

type Scope = Pick<Context, 'db' | 'onlyCompany'>;

export type NamedDemandRow = DemandRow & { companyName: string };

/** The demands that the caller may reach, newest first. Every read starts here. */
export function demandsMatching(
  { db, onlyCompany }: Scope,
  { kind, companyId, companyName, screenDate, state }: DemandFilters = {},
) {
  let query = db
    .selectFrom('demands')
    .innerJoin('companies', 'companies.id', 'demands.companyId')
    .selectAll('demands')
    .select('companies.name as companyName')
    .orderBy('demands.id', 'desc');
  if (onlyCompany) query = query.where('demands.companyId', '=', onlyCompany);
  if (kind) query = query.where('demands.kind', '=', kind);
  if (companyId) query = query.where('demands.companyId', '=', companyId);
  else if (companyName) query = query.where(contains('companies.nameKey', companyName));
  if (screenDate) query = query.where(onParkDay('demands.createdAt', screenDate));
  if (state)
    query = query.where('demands.state', 'in', state === 'open' ? ['waiting', 'working'] : [state]);
  return query;
}

export const demandById = async (scope: Scope, id: string): Promise<NamedDemandRow> =>
  found(await demandsMatching(scope).where('demands.id', '=', id).executeTakeFirst(), '服务需求');

export function toDemand(row: NamedDemandRow): Demand {
  const typeField = demandTypes[row.kind]?.field;
  return {
    id: row.id,
    kind: row.kind,
    ...(typeField && { [typeField]: row.typeCode }),
    companyId: row.companyId,
    companyName: row.companyName,
    contacts: row.contacts,
    tel: row.tel,
    serviceDemand: row.serviceDemand,
    createTime: row.createdAt,
    state: row.state,
    isCheck: demandKinds[row.kind].reviewed && row.state !== 'withdrawn' ? row.reviewState : null,
    note: row.note,
  };
}

export const demandTitle = ({ kind }: Pick<DemandRow, 'kind'>): string =>
  `${demandKinds[kind].label}需求`;

export const demandLink = ({ kind, id }: Pick<DemandRow, 'kind' | 'id'>): string =>
  `/${demandKinds[kind].screen}?id=${id}`;
