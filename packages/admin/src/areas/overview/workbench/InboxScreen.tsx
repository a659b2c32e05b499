import { Inbox } from '@biopark/ui';
import { useNavigate } from 'react-router';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function InboxScreen() {
  const { workbench } = useApi();
  const list = useList('inbox', workbench.messages, { state: '' });
  return (
    <Inbox
      {...list}
      onRead={workbench.markRead}
      onReadAll={workbench.markAllRead}
      onOpen={useNavigate()}
    />
  );
}
