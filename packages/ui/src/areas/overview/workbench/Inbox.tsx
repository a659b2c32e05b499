import type { Message, MessageQuery, Page } from '@biopark/domain/internal';
import { CheckCheck } from 'lucide-react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import {
  ListCard,
  ListFrame,
  ListPlaceholder,
  ListStrip,
} from '../../../patterns/list/listParts.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { Pager } from '../../../patterns/list/Pager.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { MessageFeed, type MessageFeedProps } from './MessageFeed.tsx';

export interface InboxProps
  extends ListProps<Page<Message>, MessageQuery>, Omit<MessageFeedProps, 'messages'> {
  /** Marks every message as read. */
  onReadAll(): Promise<unknown>;
}

const states = [
  { value: '', label: '全部' },
  { value: 'unread', label: '未读' },
  { value: 'read', label: '已读' },
];

/** A user's messages. After one is read the host supplies the new `page`. */
export function Inbox({ onRead, onReadAll, onOpen, ...listProps }: InboxProps) {
  const { attempt } = useFeedback();
  const list = useListController(listProps);
  const { page } = list;
  return (
    <ListFrame>
      <ListCard aria-busy={list.loading}>
        <ListStrip>
          <RadioGroup
            aria-label="消息状态"
            options={states}
            value={list.query.state ?? ''}
            onValueChange={(state) => list.filter({ state: state as MessageQuery['state'] })}
          />
          <Button icon={<CheckCheck />} onClick={() => attempt(() => onReadAll())}>
            全部已读
          </Button>
        </ListStrip>
        {page?.rows.length ? (
          <MessageFeed messages={page.rows} onRead={onRead} onOpen={onOpen} />
        ) : (
          <ListPlaceholder list={list} />
        )}
        {page && (
          <ListStrip>
            <Pager label="消息" total={page.total} list={list} />
          </ListStrip>
        )}
      </ListCard>
    </ListFrame>
  );
}
