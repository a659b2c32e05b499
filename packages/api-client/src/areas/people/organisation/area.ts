import {
  companyRequestsCall,
  companySourceCalls,
  departmentCalls,
  dutyCalls,
  meansCalls,
  settlementDraftCalls,
  visitNoteCalls,
  type CompanyRequest,
  type CompanyRequestQuery,
  type CompanyRequestTotals,
  type Page,
} from '@biopark/domain/internal';
import type { CallOptions } from '../../../transport/options.ts';
import { recordMethodsOver } from '../../../transport/recordMethods.ts';
import type { Transport } from '../../../transport/transport.ts';

export function organisationArea(transport: Transport) {
  const { plain, bare, pages, byId } = recordMethodsOver(transport);
  return {
    departments: {
      tree: bare(departmentCalls.tree),
      add: plain(departmentCalls.add),
      edit: plain(departmentCalls.edit),
      delete: byId(departmentCalls.delete),
      staff: pages(departmentCalls.staff),
      assign: plain(departmentCalls.assign),
    },
    /** Who answers for each region and each company. */
    duties: {
      regions: bare(dutyCalls.regions),
      candidates: bare(dutyCalls.candidates),
      setStewards: plain(dutyCalls.setStewards),
      officers: bare(dutyCalls.officers),
      assignOfficer: plain(dutyCalls.assignOfficer),
    },
    companySources: {
      list: bare(companySourceCalls.list),
      add: plain(companySourceCalls.add),
      edit: plain(companySourceCalls.edit),
      delete: byId(companySourceCalls.delete),
    },
    visitNotes: {
      list: pages(visitNoteCalls.list),
      detail: byId(visitNoteCalls.detail),
      add: plain(visitNoteCalls.add),
      edit: plain(visitNoteCalls.edit),
      followUp: plain(visitNoteCalls.followUp),
      delete: byId(visitNoteCalls.delete),
    },
    companySummary: {
      async list(
        query: CompanyRequestQuery,
        options?: CallOptions,
      ): Promise<Page<CompanyRequest> & CompanyRequestTotals> {
        const { list, ...totals } = await transport.send(companyRequestsCall, query, options);
        return { rows: list, ...totals };
      },
    },
    means: {
      profile: bare(meansCalls.profile),
      documents: pages(meansCalls.documents),
      addDocument: plain(meansCalls.addDocument),
      deleteDocument: byId(meansCalls.deleteDocument),
    },
    settlementDraft: {
      get: async (options?: CallOptions) =>
        (await transport.send(settlementDraftCalls.get, {}, options)).draft,
      save: plain(settlementDraftCalls.save),
      discard: bare(settlementDraftCalls.discard),
    },
  };
}
