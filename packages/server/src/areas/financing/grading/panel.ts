import {
  gradeOfScore,
  gradingLineLabels,
  panelScore,
  scoreGradeLabels,
  type GradingPanel,
  type GradingReset,
  type GradingVerdict,
  type ScoreSheet,
  type ScoringRound,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { requireStep } from '../../../platform/workflow/takeStep.ts';
import { currentRubric, rubricById } from './rubrics.ts';
import { about, moveApplication, standingOf } from './steps.ts';
import type { GradedApplicationRow, PanelSeatRow } from './tables.ts';

export const sheetOf = ({ sheet }: Pick<PanelSeatRow, 'sheet'>): ScoreSheet | null =>
  sheet ? (JSON.parse(sheet) as ScoreSheet) : null;

/** Newest first. */
export async function roundsOf(db: Db, applicationId: string): Promise<ScoringRound[]> {
  const rows = await db
    .selectFrom('panelSeats')
    .innerJoin('users', 'users.id', 'panelSeats.expertId')
    .select(['round', 'expertId', 'rubricId', 'sheet', 'users.realname as expertName'])
    .where('applicationId', '=', applicationId)
    .orderBy('round', 'desc')
    .orderBy('expertId')
    .execute();
  const rounds: ScoringRound[] = [];
  for (const [round, rubricId] of new Map(rows.map((row) => [row.round, row.rubricId]))) {
    const rubric = await rubricById(db, rubricId);
    const seats = rows
      .filter((row) => row.round === round)
      .map(({ expertId, expertName, ...row }) => ({ expertId, expertName, sheet: sheetOf(row) }));
    const totals = seats.flatMap(({ sheet }) => sheet?.total ?? []);
    const score = totals.length === seats.length && panelScore(totals);
    rounds.push({
      round,
      rubric,
      seats,
      result: score ? { score, grade: gradeOfScore(score, rubric) } : null,
    });
  }
  return rounds;
}

export const currentRound = async (db: Db, row: GradedApplicationRow) =>
  (await roundsOf(db, row.id)).find(({ round }) => round === row.round);

/** Not organisers, who see every sheet, and nobody from the applicant's side. */
export function expertsFor(db: Db, row?: GradedApplicationRow) {
  const organisers = holdersOf(db, 'grading.manage')
    .clearSelect()
    .clearOrderBy()
    .select('users.id');
  const experts = holdersOf(db, 'grading.score').where('users.id', 'not in', organisers);
  if (!row) return experts.execute();
  return experts
    .where('users.id', '!=', row.submitterId)
    .where((eb) =>
      eb('users.companyId', 'is', null).or('users.companyId', '!=', row.companyId ?? ''),
    )
    .execute();
}

async function rubricIdForNewRound(db: Db, { line }: GradedApplicationRow): Promise<string> {
  const rubric = await currentRubric(db, line);
  if (!rubric)
    throw new Refusal('invalid', `请先在“评分规则”中发布${gradingLineLabels[line]}的规则`);
  return rubric.id;
}

async function seat(
  context: Context,
  row: GradedApplicationRow,
  expertIds: string[],
  place: Pick<PanelSeatRow, 'round' | 'rubricId'>,
) {
  const assignedAt = context.now.toISOString();
  await insertAll(
    context.db,
    'panelSeats',
    expertIds.map((expertId) => ({ ...place, applicationId: row.id, expertId, assignedAt })),
  );
  await notify(context, expertIds, {
    ...about(row),
    link: `/scoring?id=${row.id}`,
    title: place.round === row.round ? '有新的项目待评分' : '项目需要重新评分',
    body: row.projectName,
  });
}

/** Sets the panel. A sheet that is in stays in, so that nobody can pick among the scores. */
export async function assignExperts(
  context: Context,
  row: GradedApplicationRow,
  panel: GradingPanel,
) {
  const { db } = context;
  await requireStep(context, standingOf(row), 'assign', panel.version);
  const round = await currentRound(db, row);
  const seats = round?.seats ?? [];
  const kept = seats.filter(({ expertId }) => panel.expertIds.includes(expertId));
  const lost = seats.find((one) => one.sheet && !kept.includes(one));
  if (lost)
    throw invalidFields({ expertIds: `${lost.expertName}已提交评分，不能移除。如需更换请先重置` });

  const newIds = new Set(
    panel.expertIds.filter((id) => kept.every(({ expertId }) => expertId !== id)),
  );
  const added = (await expertsFor(db, row)).filter(({ id }) => newIds.has(id));
  if (added.length < newIds.size)
    throw invalidFields({ expertIds: '所选人员中有人不能担任该项目的专家' });

  const rubricId = round?.rubric.id ?? (await rubricIdForNewRound(db, row));
  await db
    .deleteFrom('panelSeats')
    .where('applicationId', '=', row.id)
    .where('round', '=', row.round)
    .where('expertId', 'not in', panel.expertIds)
    .execute();
  await seat(context, row, [...newIds], { round: row.round, rubricId });
  const complete = added.length === 0 && kept.every(({ sheet }) => sheet);
  await moveApplication(
    context,
    row,
    'assign',
    { state: complete ? 'scored' : 'scoring' },
    {
      note: [
        ...kept.map(({ expertName }) => expertName),
        ...added.map(({ realname }) => realname),
      ].join('、'),
    },
  );
}

export async function confirmGrade(
  context: Context,
  row: GradedApplicationRow,
  { version, outcome, note }: GradingVerdict,
) {
  await requireStep(context, standingOf(row), 'confirm', version);
  const { result, rubric } = (await currentRound(context.db, row)) ?? {};
  if (!result) throw new Refusal('conflict', '还有专家未提交评分');
  if (outcome === 'admitted' && result.grade === 'D')
    throw invalidFields({ outcome: `得分低于合格分${rubric?.passMark}，不能准予入孵` });
  const verdict = outcome && { admitted: '准予入孵', refused: '不予入孵' }[outcome];
  await moveApplication(
    context,
    row,
    'confirm',
    { ...result, state: outcome ?? 'graded', note: note ?? null },
    {
      news: verdict ? `评审结论：${verdict}` : '已评定',
      note: [`${result.score} 分`, scoreGradeLabels[result.grade], verdict, note]
        .filter(Boolean)
        .join('，'),
    },
  );
}

/** Starts the next round on the newest rubric, with those of the panel who may still score. */
export async function resetGrade(
  context: Context,
  row: GradedApplicationRow,
  { version, note }: GradingReset,
) {
  const { db } = context;
  await requireStep(context, standingOf(row), 'reset', version);
  const seats = (await currentRound(db, row))?.seats ?? [];
  const expertIds = (await expertsFor(db, row))
    .map(({ id }) => id)
    .filter((id) => seats.some(({ expertId }) => expertId === id));
  const round = row.round + 1;
  await seat(context, row, expertIds, { round, rubricId: await rubricIdForNewRound(db, row) });
  const published = row.score !== null;
  await moveApplication(
    context,
    row,
    published ? 'revoke' : 'reset',
    {
      state: expertIds.length > 0 ? 'scoring' : 'checked',
      round,
      score: null,
      grade: null,
      note: published ? note : row.note,
    },
    published ? { note, news: '将重新评分' } : { note },
  );
}
