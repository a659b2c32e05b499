import type { SuggestionChannel } from '@biopark/domain/internal';
import { OwnSuggestions, SuggestionDesk } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useOpenedInUrl } from '../../../app/lists/useOpenedInUrl.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark } from '../../../app/session/user.ts';

function OwnScreen({ channel }: { channel: SuggestionChannel }) {
  const calls = useApi().suggestions[channel];
  const list = useList(`suggestions/${channel}/mine`, calls.mine, { screenDate: '' });
  return (
    <OwnSuggestions
      {...list}
      channel={channel}
      loadDetail={calls.detail}
      onAdd={useInPark() ? calls.add : undefined}
    />
  );
}

export const OwnGeneralScreen = () => <OwnScreen channel="general" />;
export const OwnServiceScreen = () => <OwnScreen channel="service" />;

function useDesk(channel: SuggestionChannel) {
  const calls = useApi().suggestions[channel];
  const list = useList(`suggestions/${channel}`, calls.list, {
    screenDate: '',
    unanswered: 0,
    ...(channel === 'service' && { category: '' }),
  });
  return {
    ...list,
    ...useOpenedInUrl(),
    channel,
    loadDetail: calls.detail,
    onReply: calls.reply,
    onFollowUp: calls.followUp,
    onExport: calls.export,
  };
}

export function ReplyScreen() {
  const { exportSelection } = useApi().suggestions.general;
  return (
    <SuggestionDesk {...useDesk('general')} dateRequired onExportSelection={exportSelection} />
  );
}

export const GeneralListScreen = () => <SuggestionDesk {...useDesk('general')} />;

export function ServiceListScreen() {
  const { categorise } = useApi().suggestions.service;
  return <SuggestionDesk {...useDesk('service')} onCategorise={categorise} />;
}
