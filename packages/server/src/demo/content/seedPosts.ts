import {
  addDays,
  companyPostKindLabels,
  matchKey,
  type CompanyPostState,
} from '@biopark/domain/internal';
import type { CompanyPostRow } from '../../areas/publishing/content/tables.ts';
import type { Author } from '../../platform/backend/context.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import { companyContacts } from '../../platform/messages/notify.ts';
import type { DemoPark } from '../demoPark.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';

export const daysBefore = (now: Date, days: number): Date =>
  new Date(now.getTime() - (days * 24 + 1) * 3_600_000);

export const bulleted = (points: readonly string[]): string =>
  points.length > 0 ? `<ul>${points.map((point) => `<li><p>${point}</p></li>`).join('')}</ul>` : '';

/** `company` is its place among the demo's companies. Only a job has an education. */
type Plan = [
  company: number,
  state: CompanyPostState,
  title: string,
  text: string,
  education?: string,
  salary?: string,
];

const PLANS: readonly Plan[] = [
  [0, 'pending', '发酵工艺工程师', '负责发酵工艺的开发与放大，编写工艺规程。', '本科', '10–15K'],
  [1, 'pending', '药品注册专员', '整理申报资料，跟进审评进度与补充资料。', '本科'],
  [6, 'pending', '临床前药效评价', '为新药研发团队提供疾病模型构建和药效评价服务。'],
  [0, 'published', '分子生物学研究员', '负责载体构建、菌株改造与高通量筛选。', '硕士', '12–20K'],
  [1, 'published', '药物分析研究员', '开发并验证分析方法，开展稳定性研究。', '硕士', '11–18K'],
  [2, 'published', '生物信息工程师', '搭建测序数据的分析流程，支持产品研发。', '硕士', '15–25K'],
  [3, 'published', '质量体系专员', '维护质量管理体系，组织内审与供应商审核。', '本科'],
  [0, 'rejected', '销售代表', '负责区域客户的开发与维护。', '学历不限'],
  [0, 'withdrawn', '实验室助理', '配制试剂，维护仪器并管理耗材。', '大专', '5–7K'],
  [0, 'expired', '暑期研发实习生', '在导师指导下参与酶的表达与纯化。', '本科'],
  [
    0,
    'published',
    '合成生物与酶工程',
    '以菌株设计和发酵工艺为核心，开发医药中间体的绿色制造路线。',
  ],
  [
    2,
    'published',
    '基因检测与分子诊断',
    '研发遗传病和感染性疾病的核酸检测试剂，以及配套的分析软件。',
  ],
  [
    3,
    'published',
    '微创介入器械',
    '与临床医生共同设计介入导管和输送系统，覆盖设计验证到注册申报。',
  ],
  [
    4,
    'published',
    '细胞治疗工艺开发',
    '专注免疫细胞的培养工艺和质量控制，提供从小试到中试的方案。',
  ],
  [5, 'published', '高端制剂研发', '围绕缓控释和吸入给药技术，开发让患者用药更方便的改良型新药。'],
  [7, 'published', '生物医用材料', '研发可吸收的组织修复材料，应用于口腔、骨科和创面护理。'],
];

const REQUIREMENTS = ['生物、药学或相关专业', '实验记录规范，乐于与团队协作'];

export async function seedPosts(park: DemoPark, reviewer: Author): Promise<void> {
  const { db, now, today } = park;
  const [posts, steps]: [CompanyPostRow[], PastStep[]] = [[], []];
  for (const [index, [place, state, title, text, education, salary]] of PLANS.entries()) {
    const company = park.companies[place];
    if (!company) continue;
    const [contactId = ''] = await companyContacts(db, company.id);
    const submitter = await db
      .selectFrom('users')
      .select(['id', 'realname'])
      .where('id', '=', contactId)
      .executeTakeFirst();
    if (!submitter) continue;

    const kind = education ? 'job' : 'profile';
    const [at, decidedAt] = [daysBefore(now, index * 2), daysBefore(now, index * 2 - 1)];
    const id = newId(at);
    const decided = state !== 'pending';
    const note = state === 'rejected' ? '请补充岗位职责和任职要求。' : null;
    posts.push({
      id,
      kind,
      companyId: company.id,
      submitterId: submitter.id,
      title,
      titleKey: matchKey(title),
      content: `<p>${text}</p>${education && !note ? `<h3>任职要求</h3>${bulleted(REQUIREMENTS)}` : ''}`,
      summary: text,
      logoId: null,
      headcount: education ? 1 + (index % 3) : null,
      education: education ?? null,
      salary: salary ?? null,
      contact: education ? `简历请发送至 hr${place + 1}@example.com` : null,
      deadline: education ? addDays(today, state === 'expired' ? -3 : 30 + index) : null,
      withdrawn: state === 'withdrawn' ? 1 : 0,
      reviewState: note ? -1 : decided ? 1 : 0,
      reviewNote: note,
      reviewedBy: decided ? reviewer.realname : null,
      reviewedAt: decided ? decidedAt.toISOString() : null,
      submittedAt: at.toISOString(),
      version: 1,
    });
    const step = (when: Date, by: Author, action: string, remark?: string | null) =>
      steps.push({ subjectId: id, at: when, by, action, note: remark });
    step(at, submitter, `提交${companyPostKindLabels[kind]}`);
    if (decided) step(decidedAt, reviewer, note ? '驳回申请' : '审核通过', note);
    if (state === 'withdrawn') step(daysBefore(now, 2), submitter, '撤回');
  }
  await insertAll(db, 'companyPosts', posts);
  await logPastSteps(db, 'jobPost', steps);
}
