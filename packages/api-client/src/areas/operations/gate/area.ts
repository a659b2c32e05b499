import {
  chemicalCalls,
  gateDeskCalls,
  gateHistoryCalls,
  gatePassCalls,
  guardCalls,
  type Call,
  type Decision,
  type GateDeskQuery,
  type GateHistoryQuery,
  type GateRecord,
  type GateWireQuery,
  type Guard,
  type GuardQuery,
  type Paging,
  type WireList,
} from '@biopark/domain/internal';
import { checkOf } from '../../../patterns/checkOf.ts';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

export function gateArea(transport: Transport) {
  const { plain, paged, download } = methodsOver(transport);
  const numbered =
    <Query extends Partial<Paging>, Row>(call: Call<GateWireQuery<Query>, WireList<Row>>) =>
    ({ pageNum, ...filters }: Query, options?: CallOptions) =>
      paged(call, (row) => row)({ ...filters, pageNumber: pageNum }, options);

  return {
    guards: {
      list: numbered<GuardQuery, Guard>(guardCalls.list),
      add: plain(guardCalls.add),
      edit: plain(guardCalls.edit),
      setStatus: plain(guardCalls.setStatus),
      resetPassword: plain(guardCalls.resetPassword),
    },
    passes: {
      list: paged(gatePassCalls.list, (row) => row),
      detail: (id: string, options?: CallOptions) =>
        transport.send(gatePassCalls.detail, { id }, options),
      add: plain(gatePassCalls.add),
      decide: (id: string, decision: Decision, options?: CallOptions) =>
        transport.send(gatePassCalls.audit, checkOf(id, decision), options),
      withdraw: (id: string, options?: CallOptions) =>
        transport.send(gatePassCalls.withdraw, { id }, options),
    },
    gate: {
      async desk(query: GateDeskQuery, options?: CallOptions) {
        const { list, ...facts } = await transport.send(gateDeskCalls.list, query, options);
        return { rows: list, ...facts };
      },
      verify: plain(gateDeskCalls.verify),
      refuse: plain(gateDeskCalls.refuse),
      history: numbered<GateHistoryQuery, GateRecord>(gateHistoryCalls.list),
      exportHistory: download(gateHistoryCalls.export),
    },
    chemicals: {
      list: paged(chemicalCalls.list, (row) => row),
      offered: paged(chemicalCalls.offered, (row) => row),
      add: plain(chemicalCalls.add),
      edit: plain(chemicalCalls.edit),
      setAvailable: plain(chemicalCalls.setAvailable),
    },
  };
}
