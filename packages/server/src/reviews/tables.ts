import type { CalendarDate, Instant, MoneyUnit, ReviewState } from '@biopark/domain';

/** Every table of reviewed records has these columns. */
export interface ReviewColumns {
  reviewState: ReviewState;
  reviewNote: string | null;
  /** The reviewer's name at the time. */
  reviewedBy: string | null;
  reviewedAt: Instant | null;
}

export interface SettlementRow extends ReviewColumns {
  id: string;
  applicantId: string;
  name: string;
  nameKey: string;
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
  createdAt: Instant;
}

export interface ReviewTables {
  settlements: SettlementRow;
  settlementRooms: { settlementId: string; roomId: string };
}
