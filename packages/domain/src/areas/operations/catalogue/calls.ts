import type {
  Booking,
  BookingAudit,
  BookingContact,
  BookingHistory,
  BookingStatus,
} from '../../../core/bookings/booking.ts';
import type { BookingSlot, SlotChoice } from '../../../core/bookings/slots.ts';
import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  bareCall,
  batchCall,
  detailCall,
  downloadCall,
  importCall,
  listCall,
  readCall,
  stepCall,
  templateCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { BatchOutcome, Page, Paging } from '../../../core/wire/page.ts';
import type { CatalogueMark, CatalogueTag } from './kinds.ts';
import type { catalogueFiltersSchema, catalogueTypeDraftSchema } from './schemas.ts';

export interface CatalogueType {
  id: string;
  version: number;
  name: string;
  tag: CatalogueTag;
  /** A service's major category has minor ones. */
  subTypes: CatalogueType[];
}

export interface CatalogueTypeDraft extends InputOf<typeof catalogueTypeDraftSchema> {}

/** A device has the first group of these, a service the second. */
export interface CatalogueParticulars {
  /** The model. */
  num?: string;
  typeId?: string;
  /** The manufacturer. */
  buildCompany?: string;
  mainFunc?: string[];
  address?: string;

  tag?: CatalogueTag;
  mainTypeId?: string;
  subTypeId?: string;
}

export interface CatalogueDraft extends CatalogueParticulars {
  name: string;
  price: Money;
  /** The owner. */
  companyId: string;
  contactName: string;
  contactNum: string;
  detail: string;
  /** The ids of uploaded pictures. */
  img: string[];
}

export type CatalogueEdit = CatalogueDraft & { id: string; version: number };

export interface CatalogueItem extends Omit<CatalogueEdit, 'img'> {
  mark: CatalogueMark;
  belongCompany: string;
  typeName?: string;
  mainTypeName?: string;
  subTypeName?: string;
  img: StoredFile[];
  /** On the shelf. */
  available: boolean;
  /** It came from a sheet, and so needs no picture. */
  imported: boolean;
}

export type WireCatalogueItem = Omit<CatalogueItem, 'available'> & { available: 0 | 1 };

export interface CatalogueFilters extends InputOf<typeof catalogueFiltersSchema> {}

export type CatalogueQuery = CatalogueFilters & Partial<Paging>;
export type ShelfQuery = Omit<CatalogueQuery, 'available'> & { mark?: CatalogueMark };

export interface CatalogueOrder extends Booking {
  mark: CatalogueMark;
  ownerCompany: string;
  /** This and what follows are as they were when it was booked. */
  price: Money;
  mainFunc?: string[];
  num?: string;
  buildCompany?: string;
  address?: string;
}

/** `companyName` repeats the applicant company, and `belongCompany` the owner. */
export type WireCatalogueOrder = CatalogueOrder & { companyName: string; belongCompany: string };

export type CatalogueOrderDetail = CatalogueOrder & BookingHistory;

export interface CatalogueOrderQuery extends Partial<Paging> {
  mark?: CatalogueMark;
  /** Any part of the item's name or of the applicant company's. */
  searchValue?: string;
  status?: BookingStatus | `${BookingStatus}`;
}

/** A device needs the slot. */
export type NewCatalogueOrder = BookingContact & Partial<SlotChoice> & { itemId: string };

export interface OrderCounts {
  orders: number;
  pending: number;
  accepted: number;
  rejected: number;
  cancelled: number;
  lapsed?: number;
}

export interface ItemOrderCounts extends OrderCounts {
  /** The item's. */
  id: string;
  mark: CatalogueMark;
  name: string;
  ownerCompany: string;
}

export interface OrderCountFilters {
  mark?: CatalogueMark;
  name?: string;
  /** The months of submission, as `yyyy.MM`. */
  startM?: string;
  endM?: string;
}

export type OrderCountQuery = OrderCountFilters & Partial<Paging>;
export type OrderCountPage = Page<ItemOrderCounts> & { sums: OrderCounts };

const itemCallsAt = (base: string) => ({
  list: listCall<CatalogueQuery, WireCatalogueItem>(`${base}/list`),
  /** What is on the shelf, for those who book. */
  shelf: listCall<ShelfQuery, WireCatalogueItem>(`${base}/shelf`),
  add: writeCall<CatalogueDraft, { id: string }>(`${base}/add`),
  update: writeCall<CatalogueEdit>(`${base}/update`),
  toggle: writeCall<{ id: string; available: 0 | 1 }>(`${base}/updateAvailable`),
  delete: writeCall<{ id?: string; ids?: string[] }, BatchOutcome>(`${base}/delete`),
  restore: batchCall(`${base}/restore`),
  import: importCall(`${base}/importExel`),
  export: downloadCall<CatalogueFilters>(`${base}/exportExel`),
  template: templateCall(`${base}/downloadTemplate`),
  order: writeCall<NewCatalogueOrder, { id: string }>(`${base}/order`),
});

export const catalogueItemCalls = {
  device: itemCallsAt('/find/equipment'),
  service: itemCallsAt('/find/service'),
};

export const catalogueTypeCalls = {
  list: readCall<{ tag: CatalogueTag }, CatalogueType[]>('/find/type/list'),
  ofServices: bareCall<CatalogueType[]>('/find/type/allServiceTypes'),
  add: writeCall<CatalogueTypeDraft, { id: string }>('/find/type/add'),
  rename: writeCall<{ id: string; version: number; name: string }>('/find/type/update'),
  delete: stepCall('/find/type/delete'),
};

export const catalogueOrderCalls = {
  /** Those that the caller handles. */
  list: listCall<CatalogueOrderQuery, WireCatalogueOrder>('/find/order/list'),
  /** Those that the caller's company made. */
  own: listCall<CatalogueOrderQuery, WireCatalogueOrder>('/find/order/myList'),
  detail: detailCall<WireCatalogueOrder & BookingHistory>('/find/order/detail'),
  taken: readCall<{ id: string; date: CalendarDate }, BookingSlot[]>('/find/equipment/takenSlots'),
  audit: writeCall<BookingAudit>('/find/order/audit'),
  cancel: stepCall('/find/order/cancel'),
  counts: listCall<OrderCountQuery, ItemOrderCounts, { sums: OrderCounts }>('/find/order/count'),
  exportCounts: downloadCall<OrderCountFilters>('/find/order/exportCount'),
};
