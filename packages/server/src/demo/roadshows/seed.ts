import { toFen, type PitchRound, type PitchState } from '@biopark/domain/internal';
import type { PitchRow } from '../../areas/services/roadshows/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import { demoApplicants } from '../applicants.ts';
import type { DemoPark } from '../demoPark.ts';
import { storeDocument } from '../documents.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';

/** The roadshow by date (held, next, later), the company's place, and the project. */
const PLANS: readonly [number, number, PitchState, string, PitchRound, string][] = [
  [0, 0, 'approved', '通用型CAR-NK细胞药物', 'A轮', '6000'],
  [0, 3, 'approved', '肝靶向脂质纳米递送平台', 'Pre-A轮', '3000'],
  [0, 4, 'approved', '遗传性眼病基因疗法', 'B轮', '15000'],
  [1, 1, 'approved', '口服多肽降糖新药', 'A轮', '8000'],
  [1, 5, 'approved', '双特异性纳米抗体', '天使轮', '1500'],
  [1, 0, 'rejected', '类器官药物筛选平台', 'Pre-A轮', '2500'],
  [1, 2, 'waiting', '靶向蛋白降解小分子', '天使轮', '2000'],
  [1, 6, 'waiting', '长效重组凝血因子', 'A轮', '5000'],
  [2, 1, 'withdrawn', '微流控快速核酸检测', '种子轮', '500'],
  [2, 3, 'waiting', '可降解神经修复导管', 'Pre-A轮', '1800'],
];
const REJECTION = '商业计划书缺少临床前数据和资金用途，请补充后重新申请。';
const HOUR_MS = 3_600_000;

export async function seedPitches(park: DemoPark): Promise<void> {
  const { db, names } = park;
  const reviewer = park.users.get('service');
  const applicants = await demoApplicants(park, 7);
  const roadshows = await db
    .selectFrom('activities')
    .select(['id', 'createdAt'])
    .where('pitchLimit', '>', 0)
    .orderBy('eventDate')
    .execute();
  const [rows, steps]: [PitchRow[], PastStep[]] = [[], []];

  for (const [index, [show, place, state, projectName, round, amount]] of PLANS.entries()) {
    const [roadshow, applicant] = [roadshows[show], applicants[place]];
    if (!roadshow || !applicant || !reviewer) continue;
    const { company, user } = applicant;
    const at = new Date(Date.parse(roadshow.createdAt) + (index + 1) * 24 * HOUR_MS);
    const later = new Date(at.getTime() + 2 * HOUR_MS);
    const id = newId(at);
    const introduction = `${projectName}由本公司自主研发，已完成关键技术验证。本轮资金用于推进临床前研究与工艺放大。`;
    const note = state === 'rejected' ? REJECTION : null;
    const decided = state === 'approved' || state === 'rejected';

    steps.push({ subjectId: id, at, by: user, action: '申请路演' });
    const step = { subjectId: id, at: later };
    if (decided)
      steps.push({ ...step, by: reviewer, action: note ? '驳回申请' : '审核通过', note });
    if (state === 'withdrawn') steps.push({ ...step, by: user, action: '撤回路演申请' });
    const plan = `商业计划书（演示数据）\n${company.name}\n${introduction}\n`;
    rows.push({
      id,
      activityId: roadshow.id,
      companyId: company.id,
      submitterId: user.id,
      projectName,
      round,
      amountFen: toFen(amount, '万元'),
      introduction,
      speaker: user.realname,
      tel: user.phone ?? names.mobile(),
      fileIds: JSON.stringify([await storeDocument(park, '商业计划书.txt', plan, 'pitch', id)]),
      reviewState: decided ? (note ? -1 : 1) : 0,
      reviewNote: note,
      reviewedBy: decided ? reviewer.realname : null,
      reviewedAt: decided ? later.toISOString() : null,
      withdrawnAt: state === 'withdrawn' ? later.toISOString() : null,
      createdAt: at.toISOString(),
    });
  }
  await insertAll(db, 'pitches', rows);
  await logPastSteps(db, 'pitch', steps);
}
