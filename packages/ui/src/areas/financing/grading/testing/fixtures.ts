import type {
  GradedApplicationDetail,
  Rubric,
  ScoreSheet,
  ScoringRound,
} from '@biopark/domain/internal';
import { COMPANIES, storedFiles } from '../../../../testing/fixtures.ts';

const at = '2026-03-17T01:30:00.000Z';

export const rubric: Rubric = {
  id: 'rubric',
  line: 'bio',
  version: 2,
  criteria: [
    { name: '创新程度', weight: 35, guide: '靶点或技术路线的新颖性' },
    { name: '临床价值', weight: 65 },
  ],
  gradeA: 85,
  gradeB: 75,
  passMark: 60,
  publishedBy: '林晓雯',
  publishedAt: at,
};

export const sheet: ScoreSheet = {
  marks: ['80.1', '90'],
  total: '86.535',
  comment: '数据扎实',
  scoredAt: at,
};

export const finishedRound: ScoringRound = {
  round: 1,
  rubric,
  seats: [{ expertId: 'e1', expertName: '高文博', sheet }],
  result: { score: '86.54', grade: 'A' },
};

export const application = (
  id: string,
  changes: Partial<GradedApplicationDetail> = {},
): GradedApplicationDetail => ({
  id,
  line: 'bio',
  projectName: '双特异性抗体一期临床研究',
  applicantName: COMPANIES[0] ?? '',
  amount: '1200.5',
  teamSize: null,
  space: null,
  createTime: at,
  contacts: '唐子墨',
  tel: '028-85550000',
  state: 'submitted',
  note: null,
  score: null,
  grade: null,
  progress: null,
  round: 1,
  version: 3,
  summary: '已取得临床试验批件。',
  supplements: [],
  files: storedFiles.slice(1),
  rounds: [],
  timeline: [{ at, actor: '唐子墨', action: '提交申请', note: null }],
  ...changes,
});
