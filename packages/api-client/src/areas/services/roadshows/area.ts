import { roadshowCalls as calls, type Decision } from '@biopark/domain/internal';
import { checkOf } from '../../../patterns/checkOf.ts';
import type { CallOptions } from '../../../transport/options.ts';
import { recordMethodsOver } from '../../../transport/recordMethods.ts';
import type { Transport } from '../../../transport/transport.ts';
import { publicFinanceApi } from './publicFinanceApi.ts';

export function roadshowsArea(transport: Transport) {
  const { plain, pages, byId, download } = recordMethodsOver(transport);
  const { roadshows, roadshow } = publicFinanceApi(transport);
  return {
    roadshows: {
      publicList: roadshows,
      publicDetail: roadshow,
      apply: plain(calls.apply),
      own: pages(calls.own),
      ownDetail: byId(calls.ownDetail),
      withdraw: byId(calls.withdraw),
      list: pages(calls.list),
      detail: byId(calls.detail),
      decide: (id: string, decision: Decision, options?: CallOptions) =>
        transport.send(calls.audit, checkOf(id, decision), options),
      export: download(calls.export),
    },
  };
}
