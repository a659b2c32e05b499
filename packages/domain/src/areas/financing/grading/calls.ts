import type { Instant } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  checkCall,
  detailCall,
  listCall,
  readCall,
  stepCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Option } from '../../../core/wire/page.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type { GradingLine, GradingProgramme, IndustrialLine } from './lines.ts';
import type { Rubric } from './rubric.ts';
import type {
  gradingPanelSchema,
  gradingQuerySchema,
  newScoreSheetSchema,
  scoringTaskQuerySchema,
} from './schemas.ts';
import type { ScoreGrade } from './score.ts';

export type GradingState =
  | 'submitted'
  | 'returned'
  | 'checked'
  | 'scoring'
  | 'scored'
  | 'graded'
  | 'admitted'
  | 'refused'
  | 'rejected'
  | 'withdrawn';

/** What applicant, staff and experts all see of an application. */
export interface GradedProject {
  id: string;
  line: GradingLine;
  projectName: string;
  /** The company, or the team that asks for incubation. */
  applicantName: string;
  /** In 万元. Null for a credit rating and for incubation. */
  amount: Money | null;
  /** Of incubation, as is `space`, in square metres. */
  teamSize: number | null;
  space: number | null;
  /** From 1. Each reset starts the next. */
  round: number;
  createTime: Instant;
}

export interface GradingMaterials {
  summary: string;
  supplements: { at: Instant; note: string }[];
  files: StoredFile[];
}

export interface GradedApplication extends GradedProject {
  contacts: string;
  tel: string;
  state: GradingState;
  /** What the applicant was last told, such as what to supplement. */
  note: string | null;
  /** Null until confirmed, as is the grade. */
  score: string | null;
  grade: ScoreGrade | null;
  /** Only for staff, while experts are assigned. */
  progress: { scored: number; experts: number } | null;
  version: number;
}

/** What one expert handed in. */
export interface ScoreSheet {
  /** From 0 to 100, in the order of the rubric's criteria. */
  marks: string[];
  total: string;
  comment: string | null;
  scoredAt: Instant;
}

/** One panel's work on one application. A reset starts the next round. */
export interface ScoringRound {
  round: number;
  rubric: Rubric;
  seats: { expertId: string; expertName: string; sheet: ScoreSheet | null }[];
  /** Null until every expert has scored. */
  result: { score: string; grade: ScoreGrade } | null;
}

export interface GradedApplicationDetail extends GradedApplication, GradingMaterials {
  /** Newest first. Empty for the applicant. */
  rounds: ScoringRound[];
  timeline: TimelineEntry[];
}

/** An application as one expert sees it, with nothing of any other expert's. */
export interface ScoringTask extends GradedProject {
  assignedAt: Instant;
  sheet: ScoreSheet | null;
}

export interface ScoringTaskDetail extends ScoringTask, GradingMaterials {
  rubric: Rubric;
}

export interface GradingQuery extends InputOf<typeof gradingQuerySchema> {}

export interface ScoringTaskQuery extends InputOf<typeof scoringTaskQuerySchema> {}

export interface NewGradedApplication {
  projectName: string;
  contacts: string;
  tel: string;
  summary: string;
  fileIds?: string[];
  /** These three are for an industrial application. Only staff name the company. */
  line?: IndustrialLine;
  companyId?: string;
  amount?: Money;
  /** These three are for incubation. */
  teamName?: string;
  teamSize?: number;
  space?: number;
}

export interface GradingNote {
  id: string;
  note: string;
}

export interface GradingSupplement extends GradingNote {
  fileIds?: string[];
}

export interface GradingReset extends GradingNote {
  version: number;
}

export interface GradingPanel extends InputOf<typeof gradingPanelSchema> {}

export interface GradingVerdict {
  id: string;
  version: number;
  /** Required for incubation. A refusal needs a note. */
  outcome?: 'admitted' | 'refused';
  note?: string;
}

export interface NewScoreSheet extends InputOf<typeof newScoreSheetSchema> {}

const paths = {
  industrial: { apply: '/industrial', score: '/industrial' },
  incubation: { apply: '/incubateApply', score: '/incubateScore' },
};

/** Both programmes have the same calls. Three of them have older names in the industrial one. */
export function gradingCalls(programme: GradingProgramme) {
  const { apply, score } = paths[programme];
  const [check, grade, tasks] =
    programme === 'industrial'
      ? ['loansCheck', 'loansGrade', 'getGradePageList']
      : ['check', 'add', 'getPageList'];
  return {
    add: writeCall<NewGradedApplication, { id: string }>(`${apply}/add`),
    list: listCall<GradingQuery, GradedApplication>(`${apply}/getPageList`),
    ownList: listCall<GradingQuery, GradedApplication>(`${apply}/getApplicantPageList`),
    detail: detailCall<GradedApplicationDetail>(`${apply}/getById`),
    check: checkCall(`${apply}/${check}`),
    sendBack: writeCall<GradingNote>(`${apply}/returnSupplementation`),
    supplement: writeCall<GradingSupplement>(`${apply}/addInformation`),
    withdraw: stepCall(`${apply}/withdraw`),
    /** Those who may score the application; without an id, all. */
    experts: readCall<{ id?: string }, Option[]>(`${score}/getExpertList`),
    assign: writeCall<GradingPanel>(`${score}/assignExperts`),
    tasks: listCall<ScoringTaskQuery, ScoringTask>(`${score}/${tasks}`),
    task: detailCall<ScoringTaskDetail>(`${score}/getGradeById`),
    score: writeCall<NewScoreSheet>(`${score}/${grade}`),
    confirm: writeCall<GradingVerdict>(`${score}/confirmGrade`),
    reset: writeCall<GradingReset>(`${score}/resetGrade`),
  };
}
