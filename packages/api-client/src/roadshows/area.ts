import { roadshowCalls as calls, type Decision } from '@biopark/domain';
import type { CallOptions } from '../request/options.ts';
import { recordMethodsOver } from '../request/recordMethods.ts';
import type { Transport } from '../request/transport.ts';
import { checkOf } from '../reviews/checkOf.ts';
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
