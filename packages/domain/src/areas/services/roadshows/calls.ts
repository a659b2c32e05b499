import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  checkCall,
  detailCall,
  downloadCall,
  listCall,
  stepCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type { ActivityFacts, LineUpEntry } from '../activities/calls.ts';
import type { PitchRound, PitchState } from './pitch.ts';
import type { pitchFiltersSchema } from './schemas.ts';

/** A published roadshow, as visitors see it. */
export interface Roadshow extends ActivityFacts {
  /** The start of the content, as plain text. */
  summary: string;
}

export interface RoadshowDetail extends Roadshow {
  /** HTML. */
  content: string;
  lineUp: LineUpEntry[];
}

export interface PitchFacts {
  activityId: string;
  projectName: string;
  round: PitchRound;
  /** What the project wants to raise, in 万元. */
  amount: Money;
  introduction: string;
  speaker: string;
  tel: string;
}

export interface NewPitch extends PitchFacts {
  /** The business plan and what goes with it; at least one file. */
  fileIds: string[];
  /** Only for staff; a company's user applies for that company. */
  companyId?: string;
}

/** A company's application to present a project at a roadshow. */
export interface Pitch extends PitchFacts {
  id: string;
  companyId: string;
  companyName: string;
  roadshowTitle: string;
  eventDate: CalendarDate;
  state: PitchState;
  /** Why it was rejected, or lapsed. */
  rejectionReasons: string | null;
  createTime: Instant;
}

export interface PitchDetail extends Pitch {
  roadshow: ActivityFacts;
  files: StoredFile[];
  timeline: TimelineEntry[];
}

export interface PitchFilters extends InputOf<typeof pitchFiltersSchema> {}

export type PitchQuery = PitchFilters & Partial<Paging>;

export const roadshowCalls = {
  publicList: listCall<Partial<Paging>, Roadshow>('/show/getPublicPageList'),
  publicDetail: detailCall<RoadshowDetail>('/show/getPublicById'),
  apply: writeCall<NewPitch, { id: string }>('/show/add'),
  own: listCall<PitchQuery, Pitch>('/show/getOwnPageList'),
  ownDetail: detailCall<PitchDetail>('/show/getOwnById'),
  withdraw: stepCall('/show/withdraw'),
  list: listCall<PitchQuery, Pitch>('/show/getPageList'),
  detail: detailCall<PitchDetail>('/show/getById'),
  decide: checkCall('/show/audit'),
  export: downloadCall<PitchFilters>('/show/export'),
};
