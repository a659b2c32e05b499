import type { Instant } from '../../../core/calendar/dates.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { bareCall, readCall, writeCall } from '../../../core/wire/call.ts';
import type { GradingLine } from './lines.ts';
import type { newRubricSchema } from './schemas.ts';

export interface RubricCriterion {
  name: string;
  /** In whole percent. A rubric's weights add up to 100. */
  weight: number;
  /** What the expert should look at. */
  guide?: string;
}

/** The lowest whole score of each grade. Below `passMark` is D. */
export interface RubricBands {
  gradeA: number;
  gradeB: number;
  passMark: number;
}

/** One version of a line's rubric. It never changes once published. */
export interface Rubric extends RubricBands {
  id: string;
  line: GradingLine;
  /** From 1, within its line. */
  version: number;
  criteria: RubricCriterion[];
  publishedBy: string;
  publishedAt: Instant;
}

export interface NewRubric extends InputOf<typeof newRubricSchema> {}

export const rubricCalls = {
  /** The newest version of each line that has one. */
  current: bareCall<Rubric[]>('/scoreRule/list'),
  /** Newest first. */
  versions: readCall<{ line: GradingLine }, Rubric[]>('/scoreRule/getVersions'),
  publish: writeCall<NewRubric, { id: string }>('/scoreRule/add'),
};
