import {
  demandCalls,
  demandKindCalls,
  type Decision,
  type Demand,
  type DemandKind,
} from '@biopark/domain';
import { methodsOver } from '../request/methods.ts';
import type { CallOptions } from '../request/options.ts';
import type { Transport } from '../request/transport.ts';
import { checkOf } from '../reviews/checkOf.ts';

export function demandsArea(transport: Transport) {
  const { plain, paged, download } = methodsOver(transport);
  const listMethods = (calls: Pick<typeof demandCalls, 'list' | 'export'>) => ({
    list: paged(calls.list, (demand: Demand) => demand),
    export: download(calls.export),
  });
  return {
    demands: {
      ...listMethods(demandCalls),
      /** The list, export and submission of one kind. */
      of(kind: DemandKind) {
        const calls = demandKindCalls(kind);
        return { ...listMethods(calls), add: plain(calls.add) };
      },
      detail: (id: string, options?: CallOptions) =>
        transport.send(demandCalls.detail, { id }, options),
      decide: (id: string, decision: Decision, options?: CallOptions) =>
        transport.send(demandCalls.audit, checkOf(id, decision), options),
      accept: plain(demandCalls.accept),
      complete: plain(demandCalls.complete),
      withdraw: (id: string, options?: CallOptions) =>
        transport.send(demandCalls.withdraw, { id }, options),
    },
  };
}
