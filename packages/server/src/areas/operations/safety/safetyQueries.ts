import { OWED_HAZARD_STATES, parkDate, type SafetyFilters } from '@biopark/domain/internal';
import { expressionBuilder } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import type { Db, Tables } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import type { HazardRow, InspectionRow } from './tables.ts';

export type SafetyScope = Pick<Context, 'db' | 'now'>;

export type NamedInspection = InspectionRow & { companyName: string };

export type PlacedHazard = HazardRow &
  Pick<
    NamedInspection,
    'companyId' | 'companyName' | 'checkDate' | 'contactName' | 'contactTel' | 'remarks'
  >;

/** The live inspections that the caller may reach. Every read starts here. */
function reachable({ db }: SafetyScope, { companyId, searchWords }: SafetyFilters) {
  let query = db
    .selectFrom('inspections')
    .innerJoin('companies', 'companies.id', 'inspections.companyId')
    .select('companies.name as companyName')
    .where('inspections.deletedAt', 'is', null);
  if (companyId) query = query.where('inspections.companyId', '=', companyId);
  else if (searchWords) query = query.where(companyNamed('companies.id', searchWords));
  return query;
}

function hazardFilter(now: Date, { stage, dangerType }: SafetyFilters) {
  const eb = expressionBuilder<Tables, 'hazards'>();
  const states = stage === 'owed' || stage === 'overdue' ? OWED_HAZARD_STATES : stage && [stage];
  return eb.and([
    eb('hazards.removedAt', 'is', null),
    ...(states ? [eb('hazards.state', 'in', states)] : []),
    ...(stage === 'overdue' ? [eb('hazards.deadline', '<', parkDate(now))] : []),
    ...(dangerType ? [eb('hazards.type', '=', dangerType)] : []),
  ]);
}

/** The latest first. A filter on hazards keeps the inspections that have such a hazard. */
export function inspectionsMatching(scope: SafetyScope, filters: SafetyFilters = {}) {
  const query = reachable(scope, filters)
    .selectAll('inspections')
    .orderBy('inspections.checkDate', 'desc')
    .orderBy('inspections.id', 'desc');
  if (!filters.stage && !filters.dangerType) return query;
  return query.where((eb) => {
    const hazards = eb
      .selectFrom('hazards')
      .select('hazards.id')
      .whereRef('hazards.inspectionId', '=', 'inspections.id')
      .where('hazards.removedAt', 'is', null);
    const matching = eb.exists(hazards.where(hazardFilter(scope.now, filters)));
    return filters.stage === 'clear' && !filters.dangerType
      ? eb.or([matching, eb.not(eb.exists(hazards))])
      : matching;
  });
}

/** In the order of their inspections, and within one as they were recorded. */
export const hazardsMatching = (scope: SafetyScope, filters: SafetyFilters = {}) =>
  reachable(scope, filters)
    .innerJoin('hazards', 'hazards.inspectionId', 'inspections.id')
    .selectAll('hazards')
    .select([
      'inspections.companyId',
      'inspections.checkDate',
      'inspections.contactName',
      'inspections.contactTel',
      'inspections.remarks',
    ])
    .where(hazardFilter(scope.now, filters))
    .orderBy('inspections.checkDate', 'desc')
    .orderBy('inspections.id', 'desc')
    .orderBy('hazards.id');

/** The hazards of some inspections, by inspection. */
export async function hazardsOf(
  { db, now }: Pick<SafetyScope, 'db' | 'now'>,
  inspections: readonly { id: string }[],
  filters: SafetyFilters = {},
): Promise<Map<string, HazardRow[]>> {
  const byInspection = new Map(inspections.map(({ id }) => [id, [] as HazardRow[]]));
  if (inspections.length === 0) return byInspection;
  const hazards = await db
    .selectFrom('hazards')
    .selectAll()
    .where('inspectionId', 'in', [...byInspection.keys()])
    .where(hazardFilter(now, filters))
    .orderBy('id')
    .execute();
  for (const hazard of hazards) byInspection.get(hazard.inspectionId)?.push(hazard);
  return byInspection;
}

export const removedHazardsOf = (db: Db, inspectionId: string): Promise<HazardRow[]> =>
  db
    .selectFrom('hazards')
    .selectAll()
    .where('inspectionId', '=', inspectionId)
    .where('removedAt', 'is not', null)
    .orderBy('id')
    .execute();

export const inspectionById = (scope: SafetyScope, id: string): Promise<NamedInspection> =>
  rowById(inspectionsMatching(scope), id, '安全检查记录', 'inspections.id');

export const hazardById = (scope: SafetyScope, id: string): Promise<PlacedHazard> =>
  rowById(hazardsMatching(scope), id, '隐患', 'hazards.id');

/** A company has at most one live inspection a day, which is how a sheet's rows find theirs. */
export const inspectionOn = (db: Db, companyId: string, checkDate: string) =>
  db
    .selectFrom('inspections')
    .select('id')
    .where((eb) => eb.and({ companyId, checkDate }))
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
