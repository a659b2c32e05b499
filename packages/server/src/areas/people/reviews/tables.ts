import type { CalendarDate, Instant, MoneyUnit } from '@biopark/domain/internal';
import type { ReviewColumns } from '../../../platform/workflow/decide.ts';

/** One version of an application. A rejected one is never changed, only followed by another. */
export interface VersionColumns extends ReviewColumns {
  id: string;
  applicantId: string;
  /** Whose it is: the applicant's company, or the one that a settlement's approval made. Null while it is the applicant's own. */
  companyId: string | null;
  /** The rejected version that this one corrects. */
  previousId: string | null;
  /** The company's name. */
  name: string;
  nameKey: string;
  createdAt: Instant;
}

export interface ProviderRow extends VersionColumns {
  tel: string;
  /** A JSON array. */
  typeIds: string;
  industry: string;
  /** Cleaned HTML. */
  detail: string;
  /** JSON: an array of ids for each slot. */
  fileIds: string;
  /** Why an approved provider is kept out of the directory. */
  suspension: string | null;
  /** Counts the corrections of its listing. */
  version: number;
}

export interface SettlementRow extends VersionColumns {
  legalRepresentative: string;
  creditCode: string;
  /** In fen. */
  capital: number;
  capitalUnit: MoneyUnit;
  capitalType: string;
  establishmentDate: CalendarDate;
  areaCode: string;
  cityCode: string;
  districtCode: string | null;
  /** Province, city and district, as they were named at submission. */
  areaName: string;
  registerAddr: string;
  businessContacts: string;
  businessContactPosition: string;
  businessContactTel: string;
  whetherSettled: 0 | 1;
  corporateServicePersonnel: string | null;
  logo: string | null;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    providers: ProviderRow;
    settlements: SettlementRow;
    settlementRooms: { settlementId: string; roomId: string };
  }
}
