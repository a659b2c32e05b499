import {
  companyServiceCalls,
  demandCalls,
  demandKindCalls,
  serviceProcessCalls,
  type DemandKind,
} from '@biopark/domain/internal';
import { methodsFor } from '../../patterns/methodsFor.ts';
import type { Transport } from '../../transport/transport.ts';

export function demandsApi(transport: Transport) {
  const { openCounts, ...ofCompany } = methodsFor(transport, companyServiceCalls);
  const {
    list: processes,
    edit: editProcess,
    finishStep,
  } = methodsFor(transport, serviceProcessCalls);
  return {
    ...methodsFor(transport, demandCalls),
    /** The list, export, submission and decision of one kind. */
    of: (kind: DemandKind) => methodsFor(transport, demandKindCalls(kind)),
    /** Every kind in one list, for a tenant too. */
    ofCompany,
    openCounts,
    finishStep,
    processes,
    editProcess,
  };
}
