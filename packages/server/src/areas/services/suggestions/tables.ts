import type { Instant, SuggestionChannel, SuggestionFollowUp } from '@biopark/domain/internal';

export interface SuggestionRow {
  id: string;
  channel: SuggestionChannel;
  authorId: string;
  /** The author's name, and their phone and company at the time. Both names follow a renaming. */
  userName: string;
  tel: string | null;
  companyName: string | null;
  theme: string;
  suggestion: string;
  remark: string | null;
  category: string | null;
  reply: string | null;
  repliedBy: string | null;
  repliedAt: Instant | null;
  createdAt: Instant;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    suggestions: SuggestionRow;
    suggestionFollowUps: SuggestionFollowUp & { id: string; suggestionId: string };
  }
}
