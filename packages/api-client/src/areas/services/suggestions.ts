import { suggestionCalls } from '@biopark/domain/internal';
import { methodsFor, type Methods } from '../../patterns/methodsFor.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

const withSelection = <Channel extends Methods<typeof suggestionCalls.general>>(
  channel: Channel,
) => ({
  ...channel,
  exportSelection: (ids: string[], options?: CallOptions) =>
    channel.export({ ids: ids.join() }, options),
});

export const suggestionsApi = (transport: Transport) => ({
  general: withSelection(methodsFor(transport, suggestionCalls.general)),
  service: withSelection(methodsFor(transport, suggestionCalls.service)),
});
