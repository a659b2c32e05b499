import type { Instant } from '@biopark/domain';

export interface CompanyTables {
  companies: {
    id: string;
    name: string;
    /** The name's `matchKey`, for searches and imports. */
    nameKey: string;
    creditCode: string | null;
    contactName: string | null;
    contactTel: string | null;
    settled: 0 | 1;
    createdAt: Instant;
  };
  /** Imports still know a company by a name that it had. */
  formerNames: { nameKey: string; name: string; companyId: string };
  rooms: {
    id: string;
    region: string;
    building: string;
    floor: number;
    number: string;
    companyId: string | null;
  };
}
