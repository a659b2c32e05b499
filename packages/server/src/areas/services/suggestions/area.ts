import {
  suggestionStateLabel,
  suggestionWording,
  type SuggestionChannel,
} from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { waitingIn, type WorkQueue } from '../../../platform/workflow/waiting.ts';
import { suggestionHandlers } from './handlers.ts';
import { linkTo, suggestionsMatching } from './queries.ts';
import { suggestionReactions } from './reactions.ts';

const queueOf = (channel: SuggestionChannel): WorkQueue => ({
  permission: 'suggestions.reply',
  waiting: (context) =>
    waitingIn(
      suggestionsMatching(context.db, channel, { unanswered: 1 }).select((eb) =>
        eb
          .selectFrom('users as writer')
          .select('writer.realname')
          .whereRef('writer.id', '=', 'suggestions.authorId')
          .as('author'),
      ),
      'suggestions.createdAt',
      ({ id, theme, author }) => ({ id, what: theme, who: author ?? '' }),
    ),
});

export const suggestionsArea: Area = {
  module: 'suggestions',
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
