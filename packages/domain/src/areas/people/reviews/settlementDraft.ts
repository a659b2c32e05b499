import type { Instant } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import { bareCall, writeCall } from '../../../core/wire/call.ts';

export const SETTLEMENT_DRAFT_TEXTS = [
  'name',
  'creditCode',
  'legalRepresentative',
  'establishmentDate',
  'capital',
  'capitalUnit',
  'capitalType',
  'districtName',
  'registerAddr',
  'businessContacts',
  'businessContactPosition',
  'businessContactTel',
  'corporateServicePersonnel',
  'whetherSettled',
  'previousId',
] as const;

/** The settlement form as it was typed. Nothing in it has been checked. */
export type SettlementDraft = { [Name in (typeof SETTLEMENT_DRAFT_TEXTS)[number]]?: string } & {
  area?: string[];
  roomIds?: string[];
  logo?: StoredFile[];
};

export interface SavedSettlementDraft {
  fields: SettlementDraft;
  savedAt: Instant;
}

/** A user has at most one draft. Submitting an application ends it. */
export const settlementDraftCalls = {
  get: bareCall<{ draft: SavedSettlementDraft | null }>('/company/settle/draft/get'),
  save: writeCall<SettlementDraft>('/company/settle/draft/save'),
  discard: bareCall('/company/settle/draft/delete', 'write'),
};
