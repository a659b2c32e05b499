import type {
  Suggestion,
  SuggestionChannel,
  SuggestionFilters,
  SuggestionFollowUp,
} from '@biopark/domain/internal';
import { inBatches, onParkDay } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { SuggestionRow } from './tables.ts';

const authorsPaths: Record<SuggestionChannel, string> = {
  general: '/suggestionSend',
  service: '/service-suggestion',
};

/** The author's screen, with this suggestion open. */
export const linkTo = (channel: SuggestionChannel, id: string): string =>
  `${authorsPaths[channel]}?id=${id}`;

export function suggestionsMatching(
  db: Db,
  channel: SuggestionChannel,
  { screenDate, unanswered, category }: SuggestionFilters = {},
) {
  let query = db
    .selectFrom('suggestions')
    .selectAll()
    .where('channel', '=', channel)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc');
  if (screenDate) query = query.where(onParkDay('createdAt', screenDate));
  if (unanswered) query = query.where('reply', 'is', null);
  if (category) query = query.where('category', '=', category);
  return query;
}

/** Loads the follow-ups of some rows, and gives the function that puts one of them on the wire. */
export async function presenterOf(
  db: Db,
  rows: readonly SuggestionRow[],
): Promise<(row: SuggestionRow) => Suggestion> {
  const followUps = new Map<string, SuggestionFollowUp[]>(rows.map(({ id }) => [id, []]));
  for (const ids of inBatches([...followUps.keys()])) {
    const batch = await db
      .selectFrom('suggestionFollowUps')
      .select(['suggestionId', 'at', 'actor', 'text'])
      .where('suggestionId', 'in', ids)
      .orderBy('id')
      .execute();
    for (const { suggestionId, ...followUp } of batch) followUps.get(suggestionId)?.push(followUp);
  }
  return (row) => ({
    id: row.id,
    theme: row.theme,
    suggestion: row.suggestion,
    remark: row.remark,
    userName: row.userName,
    tel: row.tel,
    companyName: row.companyName,
    createTime: row.createdAt,
    category: row.category,
    reply: row.reply,
    replyTime: row.repliedAt,
    followUps: followUps.get(row.id) ?? [],
  });
}
