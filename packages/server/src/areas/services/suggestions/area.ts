import {
  suggestionStateLabel,
  suggestionWording,
  type SuggestionChannel,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Area } from '../../../platform/backend/area.ts';
import { applicationsIn, eachRow } from '../../../platform/workflow/applicationSource.ts';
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
  applications: ({ db, user }) =>
    (Object.keys(suggestionWording) as SuggestionChannel[]).map((channel) =>
      applicationsIn(
        db
          .selectFrom('suggestions')
          .select(['id', 'theme', 'reply'])
          .where('authorId', '=', user.id)
          .where('channel', '=', channel),
        {
          table: 'suggestions',
          kind: suggestionWording[channel].name,
          state: sql`case when reply is null then 'open' else 'answered' end`,
          stages: { open: 'waiting', answered: 'done' },
          labels: {
            open: suggestionStateLabel(channel, null),
            answered: suggestionStateLabel(channel, ''),
          },
          details: eachRow(({ id, theme, reply }) => ({
            title: theme,
            note: reply,
            link: linkTo(channel, id),
          })),
        },
      ),
    ),
  reactions: suggestionReactions,
};
