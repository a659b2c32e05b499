import { formatInstant, type Message } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { ForScreenReaders } from '../../../foundation/primitives/layout.ts';
import { plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';

export interface MessageFeedProps {
  /** The messages, newest first. */
  messages: Message[];
  /** Called for 标为已读, and before an unread message's link is opened. */
  onRead(ids: string[]): Promise<unknown>;
  /** Opens the path that a message names. */
  onOpen(link: string): void;
}

const Feed = styled.ul`
  ${plainList}
  overflow: auto;
  > li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    padding: 12px 16px 12px 32px;
    border-top: 1px solid ${token.border};
    overflow-wrap: anywhere;
    &[data-unread]::before {
      content: '';
      position: absolute;
      top: 19px;
      left: 16px;
      width: 8px;
      height: 8px;
      border-radius: 50%;
      background: ${token.accent};
    }
    &[data-unread] b {
      font-weight: 600;
    }
  }
  b {
    flex: 1 1 auto;
    font-weight: 400;
  }
  p {
    flex: 0 0 100%;
    order: 1;
    margin: 0;
    white-space: pre-line;
  }
  p,
  time {
    color: ${token.textMuted};
  }
`;

/** Inbox messages, newest first. */
export function MessageFeed({ messages, onRead, onOpen }: MessageFeedProps) {
  const { attempt } = useFeedback();
  async function open({ id, link, readTime }: Message) {
    if (!readTime) await attempt(() => onRead([id]));
    if (link) onOpen(link);
  }
  return (
    <Feed>
      {messages.map((message) => (
        <li key={message.id} data-unread={message.readTime ? undefined : ''}>
          <b>
            {!message.readTime && <ForScreenReaders>未读：</ForScreenReaders>}
            {message.title}
          </b>
          <p>{message.body}</p>
          <time>{formatInstant(message.createTime)}</time>
          {(message.link || !message.readTime) && (
            <Button variant="link" onClick={() => open(message)}>
              {message.link ? '查看' : '标为已读'}
            </Button>
          )}
        </li>
      ))}
    </Feed>
  );
}
