import {
  cockpitCalls,
  companyBoardCalls,
  riskCalls,
  type CompanyBoardPage,
} from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

export function cockpitArea(transport: Transport) {
  const { bare, plain, paged } = methodsOver(transport);
  return {
    cockpit: {
      occupancy: bare(cockpitCalls.occupancy),
      collection: bare(cockpitCalls.collection),
      hazards: bare(cockpitCalls.hazards),
      credit: bare(cockpitCalls.credit),
      companyBoard: (
        page: CompanyBoardPage,
        query: { companyId?: string } = {},
        options?: CallOptions,
      ) => transport.send(companyBoardCalls[page], query, options),
    },
    risk: {
      alerts: paged(riskCalls.alerts, (row) => row),
      acknowledge: plain(riskCalls.acknowledge),
      rules: paged(riskCalls.rules, (row) => row),
      addRule: plain(riskCalls.addRule),
      editRule: plain(riskCalls.editRule),
      enableRule: plain(riskCalls.enableRule),
      deleteRule: plain(riskCalls.deleteRule),
    },
  };
}
