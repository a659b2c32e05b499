import type {
  GradingLine,
  GradingState,
  Instant,
  Rubric,
  ScoreGrade,
} from '@biopark/domain/internal';

export interface GradedApplicationRow {
  id: string;
  line: GradingLine;
  /** Null for incubation, which belongs to its submitter. */
  companyId: string | null;
  submitterId: string;
  projectName: string;
  teamName: string | null;
  teamSize: number | null;
  /** Of a square metre. */
  spaceHundredths: number | null;
  amountFen: number | null;
  contacts: string;
  tel: string;
  summary: string;
  /** JSON, as is `fileIds`. */
  supplements: string;
  fileIds: string;
  state: GradingState;
  note: string | null;
  /** From 1. Each reset starts the next. */
  round: number;
  score: string | null;
  grade: ScoreGrade | null;
  /** Rises with each step but an expert's. */
  version: number;
  createdAt: Instant;
}

/** One expert's place in one round. All seats of a round have the same rubric. */
export interface PanelSeatRow {
  applicationId: string;
  round: number;
  expertId: string;
  rubricId: string;
  assignedAt: Instant;
  /** A `ScoreSheet` as JSON, once it is handed in. */
  sheet: string | null;
}

/** `criteria` is JSON. */
export type RubricRow = Omit<Rubric, 'criteria'> & { criteria: string };

declare module '../../../platform/db/store.ts' {
  interface Tables {
    rubrics: RubricRow;
    gradedApplications: GradedApplicationRow;
    panelSeats: PanelSeatRow;
  }
}
