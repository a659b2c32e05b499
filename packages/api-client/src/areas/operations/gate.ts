import {
  chemicalCalls,
  gateDeskCalls,
  gateHistoryCalls,
  gatePassCalls,
  guardCalls,
  type GateHistoryQuery,
  type GateRecord,
  type GateWireQuery,
  type Guard,
  type GuardQuery,
  type Page,
  type Paging,
} from '@biopark/domain/internal';
import { methodsFor } from '../../patterns/methodsFor.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

const numbered =
  <Query extends Partial<Paging>, Row>(
    list: (query: GateWireQuery<Query>, options?: CallOptions) => Promise<Page<Row>>,
  ) =>
  ({ pageNum, ...filters }: Query, options?: CallOptions) =>
    list({ ...filters, pageNumber: pageNum }, options);

export function gateArea(transport: Transport) {
  const guards = methodsFor(transport, guardCalls);
  const { list: desk, ...steps } = methodsFor(transport, gateDeskCalls);
  const history = methodsFor(transport, gateHistoryCalls);
  return {
    guards: { ...guards, list: numbered<GuardQuery, Guard>(guards.list) },
    passes: methodsFor(transport, gatePassCalls),
    gate: {
      ...steps,
      desk,
      history: numbered<GateHistoryQuery, GateRecord>(history.list),
      exportHistory: history.export,
    },
    chemicals: methodsFor(transport, chemicalCalls),
  };
}
