import type { CalendarDate, Instant } from '@biopark/domain/internal';

export interface CompanyRow {
  id: string;
  name: string;
  /** The name's `matchKey`, for searches and imports. */
  nameKey: string;
  creditCode: string | null;
  legalRepresentative: string | null;
  registerAddr: string | null;
  contactName: string | null;
  contactTel: string | null;
  serviceOfficer: string | null;
  /** The user whom `serviceOfficer` names, if it names one. */
  officerId: string | null;
  sourceId: string | null;
  /** 0 once it has moved out; 0 without `movedOutOn` for one that has never been in the park. */
  settled: 0 | 1;
  movedOutOn: CalendarDate | null;
  version: number;
  createdAt: Instant;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    companies: CompanyRow;
    /** Imports still know a company by a name that it had. */
    formerNames: { nameKey: string; name: string; companyId: string };
    /** What a company's move-out took, kept until it moves back. */
    departures: {
      companyId: string;
      /** JSON: the id and number of each. */
      rooms: string;
      /** JSON. */
      consequences: string;
    };
  }
}
