import {
  gradeOfScore,
  GRADING_LINES,
  gradingFlow,
  gradingStateLabels,
  panelScore,
  scoreGradeLabels,
  toFen,
  weightedScore,
  type GradingLine,
  type GradingState,
  type Rubric,
  type ScoreSheet,
} from '@biopark/domain/internal';
import type { GradedApplicationRow, PanelSeatRow } from '../../areas/financing/grading/tables.ts';
import { createUsers } from '../../areas/people/accounts/users.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import { demoApplicants } from '../applicants.ts';
import type { DemoPark } from '../demoPark.ts';
import { storeDocument } from '../documents.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';
import { sampleCriteria, sampleProjects } from './samples.ts';

const HOUR_MS = 3_600_000;
const FURTHER_EXPERTS = ['沈知远', '顾清和', '韩若川'];
const COMMENTS = ['材料完整，建议关注后续的资金安排。', '技术路线清楚，数据还需更多验证。', null];

/** The step that ends or pauses an application before any expert sees it. */
const EARLY_STEPS: Partial<Record<GradingState, [action: string, note?: string]>> = {
  returned: [gradingFlow.steps.sendBack.action, '请补充环评批复和设备采购合同。'],
  rejected: [gradingFlow.steps.reject.action, '贴息仅适用于研发和产业化贷款。'],
  withdrawn: [gradingFlow.steps.withdraw.action],
};
const VERDICTS: Partial<Record<GradingState, string | null>> = {
  graded: null,
  admitted: '请在一个月内办理入驻手续。',
  refused: '项目与园区的产业方向关联较弱。',
};

const hoursAfter = (at: Date, hours: number) => new Date(at.getTime() + hours * HOUR_MS);

async function seedExperts({ db, now, passwordHash, users }: DemoPark) {
  const ids = await createUsers(
    db,
    now,
    FURTHER_EXPERTS.map((realname, index) => ({
      username: `expert${index + 2}`,
      realname,
      phone: String(13_698_000_002 + index),
      passwordHash,
      roles: ['expert'],
    })),
  );
  const further = ids.map((id, index) => ({ id, realname: FURTHER_EXPERTS[index] ?? '' }));
  return [users.get('expert') ?? [], further].flat();
}

/** Newest first. One line has two versions, and its oldest project was scored on the first. */
async function seedRubrics({ db, now }: DemoPark, publishedBy: string): Promise<Rubric[]> {
  const rubric = (line: GradingLine, version: number, daysAgo: number): Rubric => {
    const at = hoursAfter(now, -24 * daysAgo);
    const bands = { gradeA: 85, gradeB: 75, passMark: 60 };
    const criteria = sampleCriteria[line];
    return {
      ...bands,
      id: newId(at),
      line,
      version,
      criteria,
      publishedBy,
      publishedAt: at.toISOString(),
    };
  };
  const evenly = sampleCriteria.bio.map((criterion) => ({ ...criterion, weight: 25 }));
  const rubrics = GRADING_LINES.flatMap((line) =>
    line === 'bio'
      ? [rubric(line, 2, 20), { ...rubric(line, 1, 90), criteria: evenly }]
      : rubric(line, 1, 90),
  );
  await insertAll(
    db,
    'rubrics',
    rubrics.map((one) => ({ ...one, criteria: JSON.stringify(one.criteria) })),
  );
  return rubrics;
}

export async function seedGrading(park: DemoPark): Promise<void> {
  const { db, now, random, users } = park;
  const staff = users.get('service');
  if (!staff) return;
  const panel = (await seedExperts(park)).slice(0, 3);
  const rubrics = await seedRubrics(park, staff.realname);
  const applicants = await demoApplicants(park, 4);
  const rows: GradedApplicationRow[] = [];
  const seats: PanelSeatRow[] = [];
  const history: PastStep[] = [];

  for (const [index, { line, state, by, name, summary, team, level }] of sampleProjects.entries()) {
    const at = hoursAfter(now, -(index * 49 + 3));
    const applicant = applicants[by % applicants.length];
    const rubric = rubrics.find((one) => one.line === line && one.publishedAt < at.toISOString());
    if (!applicant || !rubric) continue;
    const { company, user } = applicant;
    const id = newId(at);
    const steps: PastStep[] = [];
    const step = (hours: number, author: typeof staff, action: string, note?: string | null) =>
      steps.push({ subjectId: id, at: hoursAfter(at, hours), by: author, action, note });

    step(0, user, '提交申请');
    const early = EARLY_STEPS[state];
    if (early) step(2, state === 'withdrawn' ? user : staff, ...early);
    else if (state !== 'submitted') step(2, staff, gradingFlow.steps.pass.action);

    const totals: string[] = [];
    if (level) {
      step(
        3,
        staff,
        gradingFlow.steps.assign.action,
        panel.map(({ realname }) => realname).join('、'),
      );
      for (const [place, expert] of panel.entries()) {
        const marks = rubric.criteria.map(() => String(level + random.between(-10, 10) / 2));
        const sheet: ScoreSheet = {
          marks,
          total: weightedScore(rubric.criteria, marks),
          comment: COMMENTS[place] ?? null,
          scoredAt: hoursAfter(at, 24 + place).toISOString(),
        };
        // The demo's first expert is the one who is still awaited.
        const awaited = state === 'scoring' && place === 0;
        if (!awaited) step(24 + place, expert, gradingFlow.steps.score.action);
        totals.push(sheet.total);
        seats.push({
          applicationId: id,
          round: 1,
          expertId: expert.id,
          rubricId: rubric.id,
          assignedAt: hoursAfter(at, 3).toISOString(),
          sheet: awaited ? null : JSON.stringify(sheet),
        });
      }
    }
    const verdict = VERDICTS[state];
    const score = verdict === undefined ? null : panelScore(totals);
    const grade = score ? gradeOfScore(score, rubric) : null;
    if (grade) {
      const words = [
        `${score} 分`,
        scoreGradeLabels[grade],
        team && gradingStateLabels[state],
        verdict,
      ];
      step(48, staff, gradingFlow.steps.confirm.action, words.filter(Boolean).join('，'));
    }

    const fileId = await storeDocument(park, `${name}说明书.txt`, summary, 'gradedApplication', id);
    history.push(...steps);
    rows.push({
      id,
      line,
      companyId: team ? null : company.id,
      submitterId: user.id,
      projectName: name,
      teamName: team ?? null,
      teamSize: team ? random.between(3, 9) : null,
      spaceHundredths: team ? random.between(4, 15) * 1000 : null,
      amountFen:
        team || line === 'credit' ? null : toFen(String(random.between(3, 30) * 10), '万元'),
      contacts: user.realname,
      tel: user.phone ?? '',
      summary,
      supplements: '[]',
      fileIds: JSON.stringify([fileId]),
      state,
      note: early?.[1] ?? verdict ?? null,
      round: 1,
      score,
      grade,
      version: 1,
      createdAt: at.toISOString(),
    });
  }
  await insertAll(db, 'gradedApplications', rows);
  await insertAll(db, 'panelSeats', seats);
  await logPastSteps(db, 'gradedApplication', history);
}
