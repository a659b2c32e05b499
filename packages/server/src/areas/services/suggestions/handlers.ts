import {
  formatInstant,
  suggestionCalls,
  suggestionWording,
  type Paging,
  type Suggestion,
  type SuggestionChannel,
} from '@biopark/domain/internal';
import {
  newSuggestionSchema,
  suggestionCategorySchema,
  suggestionExportSchema,
  suggestionQuerySchema,
  suggestionReplySchema,
} from '@biopark/domain/internal/schemas';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import { companyById } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { found, Refusal } from '../../../platform/backend/refusal.ts';
import type { Sorts } from '../../../platform/backend/sorting.ts';
import { newId } from '../../../platform/db/ids.ts';
import { countOf, rowsOfPage } from '../../../platform/db/queries.ts';
import { insertRow, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { exportSuggestions } from './exportSuggestions.ts';
import { linkTo, presenterOf, suggestionsMatching } from './queries.ts';
import type { SuggestionRow } from './tables.ts';

/** A complaint is its author's own affair: colleagues do not see it, whatever their role. */
async function suggestionById({ db, user }: Context, channel: SuggestionChannel, id: string) {
  const any = suggestionsMatching(db, channel).where('id', '=', id);
  const isStaff = user.permissions.includes('suggestions.reply');
  const visible = isStaff ? any : any.where('authorId', '=', user.id);
  return found(await visible.executeTakeFirst(), suggestionWording[channel].name);
}

async function pageOf(db: Db, query: ReturnType<typeof suggestionsMatching>, paging: Paging) {
  const rows = await rowsOfPage(query, paging);
  return { list: rows.map(await presenterOf(db, rows)), total: await countOf(query) };
}

/** Puts what staff wrote on the timeline and in the author's inbox. */
function announce(context: Context, row: SuggestionRow, news: string, text: string) {
  const about = { subject: 'suggestion', subjectId: row.id } as const;
  context.log({ ...about, note: text });
  return notify(context, [row.authorId], {
    ...about,
    title: `您的${suggestionWording[row.channel].name}${news}`,
    body: `${row.theme}：${text}`,
    link: linkTo(row.channel, row.id),
  });
}

const sorts: Sorts<Suggestion> = [
  'theme',
  'category',
  'userName',
  'createTime',
  { state: ({ reply }) => reply !== null },
];

function handlersFor(channel: SuggestionChannel) {
  const calls = suggestionCalls[channel];
  const { name, verb } = suggestionWording[channel];
  return [
    handle(calls.add, {
      title: `提交${name}`,
      access: 'user',
      input: newSuggestionSchema,
      async run(context, suggestion) {
        const { db, now, user } = context;
        const id = newId(now);
        await insertRow(db, 'suggestions', {
          ...suggestion,
          id,
          channel,
          authorId: user.id,
          userName: user.realname,
          tel: user.phone,
          companyName: (await companyById(db, user.companyId ?? ''))?.name,
          createdAt: now.toISOString(),
        });
        context.log({ subject: 'suggestion', subjectId: id });
        return { id };
      },
    }),

    handle(calls.list, {
      title: `${name}列表`,
      sorts,
      access: 'suggestions.reply',
      input: suggestionQuerySchema,
      run: ({ db }, query) => pageOf(db, suggestionsMatching(db, channel, query), query),
    }),

    handle(calls.mine, {
      title: `我的${name}`,
      sorts,
      access: 'user',
      input: suggestionQuerySchema,
      run: ({ db, user }, query) =>
        pageOf(db, suggestionsMatching(db, channel, query).where('authorId', '=', user.id), query),
    }),

    handle(calls.detail, {
      title: `${name}详情`,
      access: 'user',
      async run(context, { id }) {
        const row = await suggestionById(context, channel, id);
        const present = await presenterOf(context.db, [row]);
        return { ...present(row), timeline: await timelineOf(context.db, 'suggestion', id) };
      },
    }),

    handle(calls.reply, {
      title: verb + name,
      access: 'suggestions.reply',
      input: suggestionReplySchema,
      async run(context, { id, reply }) {
        const row = await suggestionById(context, channel, id);
        if (row.repliedAt)
          throw new Refusal(
            'conflict',
            `该${name}已由${row.repliedBy}于 ${formatInstant(row.repliedAt)} ${verb}，如需更正请使用“补充”`,
          );
        await updateRow(context.db, 'suggestions', id, {
          reply,
          repliedBy: context.user.realname,
          repliedAt: context.now.toISOString(),
        });
        await announce(context, row, `已${verb}`, reply);
      },
    }),

    handle(calls.followUp, {
      title: '补充说明',
      access: 'suggestions.reply',
      input: suggestionReplySchema,
      async run(context, { id, reply: text }) {
        const { db, now, user } = context;
        const row = await suggestionById(context, channel, id);
        if (!row.repliedAt) throw new Refusal('conflict', `请先${verb}，再补充说明`);
        const followUp = { id: newId(now), at: now.toISOString(), actor: user.realname, text };
        await insertRow(db, 'suggestionFollowUps', { ...followUp, suggestionId: id });
        await announce(context, row, '有补充说明', text);
      },
    }),

    handle(calls.export, {
      title: `导出${name}`,
      sortedLike: calls.list,
      access: 'suggestions.reply',
      input: suggestionExportSchema,
      run: (context, wanted) => exportSuggestions(context, channel, wanted),
    }),
  ];
}

export const suggestionHandlers = [
  ...handlersFor('general'),
  ...handlersFor('service'),

  handle(suggestionCalls.service.categorise, {
    title: '设置服务建议分类',
    access: 'suggestions.reply',
    input: suggestionCategorySchema,
    async run(context, { id, category }) {
      await suggestionById(context, 'service', id);
      await updateRow(context.db, 'suggestions', id, { category });
      context.log({ subject: 'suggestion', subjectId: id, action: '设置分类', note: category });
    },
  }),
];
