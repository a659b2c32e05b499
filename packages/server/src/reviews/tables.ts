import type { CalendarDate, Instant, MoneyUnit, ReviewState } from '@biopark/domain';

/** Every table of reviewed records has these columns. */
export interface ReviewColumns {
  reviewState: ReviewState;
  reviewNote: string | null;
  /** The reviewer's name at the time. */
  reviewedBy: string | null;
  reviewedAt: Instant | null;
}

/** One version of an application. A rejected one is never changed, only followed by another. */
export interface VersionColumns extends ReviewColumns {
  id: string;
  applicantId: string;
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
  registerAddr: string;
  businessContacts: string;
  businessContactPosition: string;
  businessContactTel: string;
  whetherSettled: 0 | 1;
  corporateServicePersonnel: string | null;
  logo: string | null;
  /** The company that approval created. */
  companyId: string | null;
}

export interface ReviewTables {
  providers: ProviderRow;
  settlements: SettlementRow;
  settlementRooms: { settlementId: string; roomId: string };
}
