import { financeDemandCalls as calls } from '@biopark/domain/internal';
import { recordMethodsOver } from '../../../transport/recordMethods.ts';
import type { Transport } from '../../../transport/transport.ts';

export function supermarketArea(transport: Transport) {
  const { plain, pages, byId, download } = recordMethodsOver(transport);
  return {
    financeDemands: {
      add: plain(calls.add),
      own: pages(calls.own),
      ownDetail: byId(calls.ownDetail),
      withdraw: byId(calls.withdraw),
      list: pages(calls.list),
      detail: byId(calls.detail),
      refer: plain(calls.refer),
      finish: plain(calls.finish),
      export: download(calls.export),
    },
  };
}
