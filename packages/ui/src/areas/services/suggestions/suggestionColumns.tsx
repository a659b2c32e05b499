import {
  formatInstant,
  suggestionStateLabel,
  suggestionWording,
  type Suggestion,
  type SuggestionChannel,
} from '@biopark/domain/internal';
import { Excerpt, Muted } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { foldable } from '../../../patterns/list/foldable.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';

/** A long text's first lines. The detail has it all. */

const replyOf = ({ reply, followUps }: Suggestion) =>
  reply && (
    <>
      {reply}
      {followUps.map(({ at, text }) => (
        <div key={at + text}>
          <Muted>{formatInstant(at)} 补充：</Muted>
          {text}
        </div>
      ))}
    </>
  );

export const suggestionColumns = (channel: SuggestionChannel) =>
  ({
    theme: { id: 'theme', header: '主题', kind: 'prose', cell: (row) => row.theme },
    content: {
      id: 'content',
      header: '反馈内容',
      kind: 'prose',
      cell: (row) => <Excerpt>{row.suggestion}</Excerpt>,
    },
    category: { id: 'category', header: '分类', cell: (row) => row.category },
    author: { id: 'author', sortBy: 'userName', header: '提交人', cell: (row) => row.userName },
    tel: { id: 'tel', header: '联系电话', cell: (row) => row.tel },
    time: {
      id: 'time',
      sortBy: 'createTime',
      header: '提交时间',
      cell: (row) => foldable(formatInstant(row.createTime)),
    },
    state: {
      id: 'state',
      header: '状态',
      cell: ({ reply }) => (
        <Tag tone={reply === null ? 'info' : 'success'}>{suggestionStateLabel(channel, reply)}</Tag>
      ),
    },
    reply: { id: 'reply', header: suggestionWording[channel].answer, kind: 'prose', cell: replyOf },
  }) satisfies Record<string, Column<Suggestion>>;
