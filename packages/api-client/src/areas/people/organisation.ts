import {
  companyRequestsCall,
  companySourceCalls,
  departmentCalls,
  dutyCalls,
  meansCalls,
  settlementDraftCalls,
  visitNoteCalls,
} from '@biopark/domain/internal';
import { methodsFor } from '../../patterns/methodsFor.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

export function organisationArea(transport: Transport) {
  const draft = methodsFor(transport, settlementDraftCalls);
  return {
    departments: methodsFor(transport, departmentCalls),
    /** Who answers for each region and each company. */
    duties: methodsFor(transport, dutyCalls),
    companySources: methodsFor(transport, companySourceCalls),
    visitNotes: methodsFor(transport, visitNoteCalls),
    companySummary: methodsFor(transport, { list: companyRequestsCall }),
    means: methodsFor(transport, meansCalls),
    settlementDraft: {
      ...draft,
      get: async (options?: CallOptions) => (await draft.get(options)).draft,
    },
  };
}
