import {
  fromFen,
  gradingProgrammeLabels,
  type GradedApplication,
  type GradedProject,
  type GradingMaterials,
  type GradingProgramme,
  type GradingQuery,
  type GradingState,
} from '@biopark/domain/internal';
import { scopeOf } from '../../../platform/backend/access.ts';
import type { Actor } from '../../../platform/backend/context.ts';
import { found } from '../../../platform/backend/refusal.ts';
import { mentions } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { storedFiles } from '../../../platform/files/attachments.ts';
import type { GradedApplicationRow } from './tables.ts';

export type NamedApplicationRow = GradedApplicationRow & { companyName: string | null };

const WAITING_FOR_STAFF: GradingState[] = ['submitted', 'checked', 'scored'];

/** Newest first. Without a programme, those of both. */
export function applicationsMatching(
  db: Db,
  programme: GradingProgramme | undefined,
  { keyword, line, state }: GradingQuery = {},
) {
  let query = db
    .selectFrom('gradedApplications as a')
    .leftJoin('companies', 'companies.id', 'a.companyId')
    .selectAll('a')
    .select('companies.name as companyName')
    .orderBy('a.id', 'desc');
  if (programme)
    query = query.where('a.line', programme === 'incubation' ? '=' : '!=', 'incubation');
  if (line) query = query.where('a.line', '=', line);
  if (state) query = query.where('a.state', 'in', state === 'todo' ? WAITING_FOR_STAFF : [state]);
  if (keyword)
    query = query.where((eb) =>
      eb.or([
        mentions(['a.projectName', 'a.teamName'], keyword),
        companyNamed('companies.id', keyword),
      ]),
    );
  return query;
}

export type Applications = ReturnType<typeof applicationsMatching>;

/** Those in which the user is the applicant: their company's, or their own requests for incubation. */
export function ownedBy(
  query: Applications,
  user: Actor,
  programme: GradingProgramme,
): Applications {
  if (programme === 'incubation') return query.where('a.submitterId', '=', user.id);
  if (!user.permissions.includes('grading.apply')) return query.where('a.id', '=', '');
  const companyId = scopeOf(user, 'grading.apply');
  return companyId ? query.where('a.companyId', '=', companyId) : query;
}

export const organises = (user: Actor): boolean => user.permissions.includes('grading.manage');

export function visibleTo(db: Db, user: Actor, programme: GradingProgramme): Applications {
  const all = applicationsMatching(db, programme);
  return organises(user) ? all : ownedBy(all, user, programme);
}

export const oneOf = async (
  query: Applications,
  programme: GradingProgramme,
  id: string,
): Promise<NamedApplicationRow> =>
  found(await query.where('a.id', '=', id).executeTakeFirst(), gradingProgrammeLabels[programme]);

export const toProject = (row: NamedApplicationRow): GradedProject => ({
  id: row.id,
  line: row.line,
  projectName: row.projectName,
  applicantName: row.companyName ?? row.teamName ?? '',
  amount: row.amountFen === null ? null : fromFen(Number(row.amountFen), '万元'),
  teamSize: row.teamSize,
  space: row.spaceHundredths && row.spaceHundredths / 100,
  round: row.round,
  createTime: row.createdAt,
});

export const toApplication = (row: NamedApplicationRow): GradedApplication => ({
  ...toProject(row),
  contacts: row.contacts,
  tel: row.tel,
  state: row.state,
  note: row.note,
  score: row.score,
  grade: row.grade,
  progress: null,
  version: row.version,
});

export const supplementsOf = (row: GradedApplicationRow) =>
  JSON.parse(row.supplements) as GradingMaterials['supplements'];

export const fileIdsOf = (row: GradedApplicationRow) => JSON.parse(row.fileIds) as string[];

export const materialsOf = async (
  db: Db,
  row: GradedApplicationRow,
): Promise<GradingMaterials> => ({
  summary: row.summary,
  supplements: supplementsOf(row),
  files: await storedFiles(db, fileIdsOf(row)),
});

export const applicantLink = ({ id, line }: GradedApplicationRow): string =>
  `/${line === 'incubation' ? 'hatchService' : 'audit'}?id=${id}`;
