import type { Instant } from '../calendar/dates.ts';
import type { Paging } from '../wire/page.ts';

export const APPLICATION_STAGES = ['waiting', 'done', 'refused', 'closed'] as const;

/** Where any application stands, whatever its own states are. */
export type ApplicationStage = (typeof APPLICATION_STAGES)[number];

export interface ApplicationQuery extends Partial<Paging> {
  stage?: ApplicationStage;
  /** Any part of the kind or the title. */
  keyword?: string;
}

/** One line of 我的申请. */
export interface Application {
  id: string;
  /** Such as 入驻申请. */
  kind: string;
  title: string;
  submittedAt: Instant;
  stage: ApplicationStage;
  /** The state in the record's own words, such as 处理中. */
  stateLabel: string;
  /** The reason for a rejection, a reply, or a closing note. */
  note: string | null;
  /** The app's path of the screen that shows it. */
  link: string;
}
