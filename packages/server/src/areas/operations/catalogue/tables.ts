import type { CatalogueMark, CatalogueTag, Instant } from '@biopark/domain/internal';
import type { BookingRow } from '../../../platform/bookings/tables.ts';

export interface TypeRow {
  id: string;
  tag: CatalogueTag;
  parentId: string | null;
  name: string;
  version: number;
  deletedAt: Instant | null;
}

export interface ItemRow {
  id: string;
  mark: CatalogueMark;
  identityKey: string;
  searchKey: string;
  name: string;
  /** A device's type, or a service's minor category. */
  typeId: string;
  num: string | null;
  buildCompany: string | null;
  /** A JSON array. */
  mainFunc: string;
  address: string | null;
  /** In fen. */
  price: number;
  companyId: string;
  contactName: string;
  contactNum: string;
  detail: string;
  /** A JSON array. */
  pictureIds: string;
  available: 0 | 1;
  imported: 0 | 1;
  version: number;
  deletedAt: Instant | null;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    catalogueTypes: TypeRow;
    catalogueItems: ItemRow;
    bookings: BookingRow;
  }
}
