import {
  suggestionCalls,
  type Suggestion,
  type SuggestionChannel,
  type SuggestionDetail,
} from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

const asItIs = (row: Suggestion) => row;

function channelApi(transport: Transport, channel: SuggestionChannel) {
  const calls = suggestionCalls[channel];
  const { plain, paged, download } = methodsOver(transport);
  return {
    add: plain(calls.add),
    list: paged(calls.list, asItIs),
    mine: paged(calls.mine, asItIs),
    detail: (id: string, options?: CallOptions): Promise<SuggestionDetail> =>
      transport.send(calls.detail, { id }, options),
    reply: plain(calls.reply),
    followUp: plain(calls.followUp),
    export: download(calls.export),
    exportSelection: (ids: string[], options?: CallOptions): Promise<File> =>
      transport.download(calls.export, { ids: ids.join(',') }, options),
  };
}

export const suggestionsApi = (transport: Transport) => ({
  general: channelApi(transport, 'general'),
  service: {
    ...channelApi(transport, 'service'),
    categorise: methodsOver(transport).plain(suggestionCalls.service.categorise),
  },
});
