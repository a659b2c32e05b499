import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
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
import type { ReviewState, TimelineEntry } from '../../../core/workflow/review.ts';
import type {
  activityCallOffSchema,
  activitySignUpFiltersSchema,
  activitySignUpSchema,
  publishedActivityQuerySchema,
} from './schemas.ts';

/** What everyone may know of an activity once it is published. */
export interface ActivityFacts {
  id: string;
  title: string;
  /** A company's name, or 园区运营方. */
  organizer: string;
  location: string;
  eventDate: CalendarDate;
  /** The last day on which people can sign up. */
  applyDeadline: CalendarDate;
  /** The day of approval. */
  publishDate: CalendarDate | null;
  /** The places taken. */
  personNum: number;
  peopleLimit: number;
  /** Whether a sign-up must give an ID number. */
  needsIdcard: boolean;
  /** The deadline has passed, whatever the review's state, or it was called off. */
  ended: boolean;
  /** Why it was called off, if it was. */
  calledOff?: string | null;
  /** How many projects may pitch. Above 0, the activity is a roadshow. */
  pitchLimit: number;
  /** The projects approved to pitch. */
  pitchNum: number;
}

/** What everyone may know of a project that is approved to pitch. */
export interface LineUpEntry {
  id: string;
  projectName: string;
  companyName: string;
  /** Such as A轮. */
  round: string;
}

/** An activity as its organiser and the reviewers see it. */
export interface Activity extends ActivityFacts {
  createTime: Instant;
  isCheck: ReviewState;
  rejectionReasons: string | null;
  /** Rejected, and since submitted again as a new record. */
  resubmitted: boolean;
  /** It ended without a review. `isCheck` is then -1, and `rejectionReasons` says why. */
  lapsed?: boolean;
}

export interface ActivityDetail extends Activity {
  /** HTML. */
  content: string;
  /** With the steps of its earlier, rejected versions. */
  timeline: TimelineEntry[];
  lineUp: LineUpEntry[];
}

export interface PublishedActivity extends ActivityFacts {
  /** The start of the content, as plain text. */
  summary: string;
  /** Whether the caller has signed up. */
  signedUp: boolean;
  /** Whether the caller's company has a pitch here that waits or is approved. */
  pitched: boolean;
}

export interface PublishedActivityDetail extends PublishedActivity {
  content: string;
  mySignUp: ActivitySignUp | null;
  lineUp: LineUpEntry[];
}

export interface ActivityFilters {
  title?: string;
  /** The day of submission. */
  screenDate?: CalendarDate;
  isCheck?: ReviewState | `${ReviewState}`;
}

export type ActivityQuery = ActivityFilters & Partial<Paging>;

export interface PublishedActivityQuery extends InputOf<typeof publishedActivityQuerySchema> {}

export interface NewActivity extends Pick<
  ActivityDetail,
  'title' | 'location' | 'eventDate' | 'applyDeadline' | 'peopleLimit' | 'needsIdcard' | 'content'
> {
  /** Given, it makes the activity a roadshow with that many pitches. */
  pitchLimit?: number;
  /** The rejected activity that this one corrects. */
  previousId?: string;
}

export interface ActivityCallOff extends InputOf<typeof activityCallOffSchema> {}

export interface ActivitySignUp {
  id: string;
  companyName: string;
  contacts: string;
  /** 1 is male, 2 female. */
  gender: 1 | 2;
  /** Always masked. */
  idcard: string | null;
  office: string | null;
  professionalField: string | null;
  email: string | null;
  tel: string;
  /** The places that it takes. */
  applicantsNum: number;
  remark: string | null;
  createTime: Instant;
}

export interface NewActivitySignUp extends InputOf<typeof activitySignUpSchema> {}

export interface ActivitySignUpFilters extends InputOf<typeof activitySignUpFiltersSchema> {}

export type ActivitySignUpQuery = ActivitySignUpFilters & Partial<Paging>;

export const activityCalls = {
  list: listCall<ActivityQuery, Activity>('/eventPromotion/getPageList'),
  export: downloadCall<ActivityFilters>('/eventPromotion/eventExport'),
  decide: checkCall('/eventPromotion/audit'),
  own: listCall<ActivityQuery, Activity>('/eventPromotion/getOwnPageList'),
  detail: detailCall<ActivityDetail>('/eventPromotion/getById'),
  add: writeCall<NewActivity, { id: string }>('/eventPromotion/add'),
  callOff: writeCall<ActivityCallOff>('/eventPromotion/callOff'),
  published: listCall<PublishedActivityQuery, PublishedActivity>(
    '/eventPromotion/getPublishedPageList',
  ),
  publishedDetail: detailCall<PublishedActivityDetail>('/eventPromotion/getPublishedById'),
  signUp: writeCall<NewActivitySignUp>('/eventPromotion/apply'),
  /** Takes the activity's id. */
  cancelSignUp: stepCall('/eventPromotion/cancelApply'),
  signUps: listCall<ActivitySignUpQuery, ActivitySignUp>('/eventPromotion/getApplyPageList'),
  exportSignUps: downloadCall<ActivitySignUpFilters>('/eventPromotion/export'),
  /** A write, because it goes into the audit log. */
  exportIdNumbers: downloadCall<ActivitySignUpFilters>('/eventPromotion/exportWithIdcard', 'write'),
};
