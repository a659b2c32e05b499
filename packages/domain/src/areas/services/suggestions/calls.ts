import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { detailCall, downloadCall, listCall, writeCall } from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type { newSuggestionSchema, suggestionReplySchema } from './schemas.ts';

/** `general` is 建议与投诉 to the park; `service` is 服务建议, which staff also sort into categories. */
export type SuggestionChannel = 'general' | 'service';

export interface NewSuggestion extends InputOf<typeof newSuggestionSchema> {}

/** Something that staff added after the reply. */
export interface SuggestionFollowUp {
  at: Instant;
  actor: string;
  text: string;
}

export interface Suggestion {
  id: string;
  theme: string;
  suggestion: string;
  remark: string | null;
  userName: string;
  tel: string | null;
  companyName: string | null;
  createTime: Instant;
  category: string | null;
  /** Set once. */
  reply: string | null;
  replyTime: Instant | null;
  /** Oldest first. */
  followUps: SuggestionFollowUp[];
}

export interface SuggestionDetail extends Suggestion {
  timeline: TimelineEntry[];
}

export interface SuggestionFilters {
  /** The day of submission. */
  screenDate?: CalendarDate;
  /** 1 leaves out those that have a reply. */
  unanswered?: 0 | 1;
  category?: string;
}

export type SuggestionQuery = SuggestionFilters & Partial<Paging>;

export interface SuggestionReply extends InputOf<typeof suggestionReplySchema> {}

const callsAt = (base: string, reply: string) => ({
  add: writeCall<NewSuggestion, { id: string }>(`${base}/add`),
  list: listCall<SuggestionQuery, Suggestion>(`${base}/getPageList`),
  mine: listCall<SuggestionQuery, Suggestion>(`${base}/getMyPageList`),
  detail: detailCall<SuggestionDetail>(`${base}/getById`),
  reply: writeCall<SuggestionReply>(`${base}/${reply}`),
  followUp: writeCall<SuggestionReply>(`${base}/followUp`),
  /** `ids` are joined by commas. */
  export: downloadCall<SuggestionFilters & { ids?: string }>(`${base}/export`),
});

export const suggestionCalls = {
  general: callsAt('/bioSuggestion', 'reply'),
  service: {
    ...callsAt('/suggestion', 'dispose'),
    categorise: writeCall<{ id: string; category: string }>('/suggestion/updateCategory'),
  },
};
