import {
  demandKinds,
  demandTypes,
  type Demand,
  type DemandFilters,
  type DemandParticulars,
  type OpenDemandCounts,
  type ServiceStep,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import { onParkDay } from '../../../platform/db/queries.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import type { DemandRow } from './tables.ts';

type Scope = Pick<Context, 'db'> & Partial<Pick<Context, 'user'>>;

export type NamedDemandRow = DemandRow & { companyName: string; assigneeName: string | null };

/** The demands that the caller may reach, newest first. Every read starts here. */
export function demandsMatching(
  { db, user }: Scope,
  { kind, companyId, companyName, screenDate, state, assignee }: DemandFilters = {},
) {
  let query = db
    .selectFrom('demands')
    .selectAll('demands')
    // Names are not joined, so that a count reads one index and nothing else.
    .select((eb) =>
      eb
        .selectFrom('companies')
        .select('name')
        .whereRef('companies.id', '=', 'demands.companyId')
        .$asScalar()
        .$notNull()
        .as('companyName'),
    )
    .select((eb) =>
      eb
        .selectFrom('users')
        .select('realname')
        .whereRef('users.id', '=', 'demands.assigneeId')
        .as('assigneeName'),
    )
    .orderBy('demands.id', 'desc');
  if (assignee === 'me') query = query.where('demands.assigneeId', '=', user?.id ?? '');
  if (assignee === 'none') query = query.where('demands.assigneeId', 'is', null);
  if (kind) query = query.where('demands.kind', '=', kind);
  if (companyId) query = query.where('demands.companyId', '=', companyId);
  else if (companyName) query = query.where(companyNamed('demands.companyId', companyName));
  if (screenDate) query = query.where(onParkDay('demands.createdAt', screenDate));
  if (state)
    query = query.where('demands.state', 'in', state === 'open' ? ['waiting', 'working'] : [state]);
  return query;
}

export const demandById = (
  scope: Scope,
  id: string,
  filters?: DemandFilters,
): Promise<NamedDemandRow> =>
  rowById(demandsMatching(scope, filters), id, '服务需求', 'demands.id');

export async function countsByKind(
  scope: Scope,
  state: DemandFilters['state'],
): Promise<OpenDemandCounts> {
  const rows = await demandsMatching(scope, { state })
    .clearSelect()
    .clearOrderBy()
    .select((eb) => ['demands.kind', eb.fn.countAll().as('total')])
    .groupBy('demands.kind')
    .execute();
  return Object.fromEntries(rows.map(({ kind, total }) => [kind, Number(total)]));
}

export const stepsOf = ({ steps }: DemandRow) => JSON.parse(steps) as ServiceStep[];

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
    ...(JSON.parse(row.particulars) as DemandParticulars),
    assignee: row.assigneeId ? { id: row.assigneeId, name: row.assigneeName ?? '' } : null,
    steps: stepsOf(row),
    version: row.version,
  };
}

export const demandTitle = ({ kind }: Pick<DemandRow, 'kind'>): string =>
  `${demandKinds[kind].label}需求`;

export const demandLink = ({ kind, id }: Pick<DemandRow, 'kind' | 'id'>): string =>
  `/${demandKinds[kind].screen}?id=${id}`;
