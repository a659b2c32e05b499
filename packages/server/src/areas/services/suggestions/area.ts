import {
  suggestionStateLabel,
  suggestionWording,
  type SuggestionChannel,
} from '@biopark/domain/internal';
import type { Area, QueueCounter } from '../../../platform/backend/area.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { suggestionHandlers } from './handlers.ts';
import { linkTo, suggestionsMatching } from './queries.ts';
import { suggestionReactions } from './reactions.ts';

const queueOf = (channel: SuggestionChannel): QueueCounter => ({
  permission: 'suggestions.reply',
  count: ({ db }) => countOf(suggestionsMatching(db, channel, { unanswered: 1 })),
});

export const suggestionsArea: Area = {
  handlers: suggestionHandlers,
  queues: { suggestions: queueOf('general'), serviceSuggestions: queueOf('service') },
  async applications({ db, user }) {
    const rows = await db
      .selectFrom('suggestions')
      .select(['id', 'channel', 'theme', 'createdAt', 'reply'])
      .where('authorId', '=', user.id)
      .execute();
    return rows.map(({ id, channel, theme, createdAt, reply }) => ({
      id,
      kind: suggestionWording[channel].name,
      title: theme,
      submittedAt: createdAt,
      stage: reply === null ? 'waiting' : 'done',
      stateLabel: suggestionStateLabel(channel, reply),
      note: reply,
      link: linkTo(channel, id),
    }));
  },
  reactions: suggestionReactions,
};
