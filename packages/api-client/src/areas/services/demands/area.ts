import {
  companyServiceCalls,
  demandCalls,
  demandKindCalls,
  serviceProcessCalls,
  type Call,
  type Decision,
  type Demand,
  type DemandAudit,
  type DemandKind,
} from '@biopark/domain/internal';
import { checkOf } from '../../../patterns/checkOf.ts';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

export function demandsArea(transport: Transport) {
  const { plain, bare, paged, download } = methodsOver(transport);
  const decideBy =
    (call: Call<DemandAudit, null>) => (id: string, decision: Decision, options?: CallOptions) =>
      transport.send(call, checkOf(id, decision), options);
  const listMethods = (calls: Pick<typeof demandCalls, 'list' | 'export'>) => ({
    list: paged(calls.list, (demand: Demand) => demand),
    export: download(calls.export),
  });
  return {
    demands: {
      ...listMethods(demandCalls),
      /** The list, export, submission and decision of one kind. */
      of(kind: DemandKind) {
        const calls = demandKindCalls(kind);
        return { ...listMethods(calls), add: plain(calls.add), decide: decideBy(calls.audit) };
      },
      /** Every kind in one list, for a tenant too. */
      ofCompany: listMethods(companyServiceCalls),
      openCounts: bare(companyServiceCalls.openCounts),
      detail: (id: string, options?: CallOptions) =>
        transport.send(demandCalls.detail, { id }, options),
      decide: decideBy(demandCalls.audit),
      /** The people to whom a demand can be assigned. */
      handlers: bare(demandCalls.handlers),
      assign: plain(demandCalls.assign),
      finishStep: plain(serviceProcessCalls.finishStep),
      processes: paged(serviceProcessCalls.list, (process) => process),
      editProcess: plain(serviceProcessCalls.edit),
      accept: plain(demandCalls.accept),
      complete: plain(demandCalls.complete),
      withdraw: (id: string, options?: CallOptions) =>
        transport.send(demandCalls.withdraw, { id }, options),
    },
  };
}
