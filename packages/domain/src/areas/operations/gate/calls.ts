import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  checkCall,
  detailCall,
  downloadCall,
  listCall,
  stepCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type {
  gateDeskQuerySchema,
  gateHistoryExportSchema,
  gatePassQuerySchema,
  guardEditSchema,
  newGatePassSchema,
  newGuardSchema,
} from './schemas.ts';

/** Waste transfer, chemicals vehicle, chemicals delivery, and goods leaving the park. */
export type PassType = 'wf' | 'wh' | 'wht' | 'cmt';

/** `expired` is a pending or approved pass whose time has run out. */
export type PassState =
  'pending' | 'approved' | 'inside' | 'done' | 'rejected' | 'withdrawn' | 'expired';

export type GateDirection = 'in' | 'out';

/** One line of a delivery, as the catalogue had it when the pass was requested. */
export interface PassThing {
  thingsDetail: { id: string; name: string };
  thingsSpecification: string;
  thingsNum: number;
  /** The control class, such as 易制毒. It follows the catalogue while the pass can be used. */
  category?: string;
}

/** A guard's record of one passage. */
export interface GateVerification {
  direction: GateDirection;
  verifyTime: Instant;
  verifyName: string;
  area: string | null;
  fenceName: string;
  /** The ids of `photos`, comma-joined. */
  verifyImg: string;
  photos: StoredFile[];
}

export interface GatePass {
  id: string;
  /** The day of the request and a serial number, such as 260318001. */
  passNumber: string;
  formType: PassType;
  companyId: string;
  companyName: string;
  /** The buildings in which the company had rooms. */
  area: string | null;
  /** The contact, driver, consignee or holder, by type. */
  contacts: string;
  tel: string;
  /** Null for goods that are carried out by hand. */
  plateNumber: string | null;
  validFrom: Instant;
  /** The last minute in which the pass can be used. */
  validUntil: Instant;
  /** Null for a delivery, which has `things`. */
  goods: string | null;
  things: PassThing[];
  /** For waste: 1 is a joint transfer, 2 is not. */
  transferType: number | null;
  state: PassState;
  rejectionReasons: string | null;
  /** Why it was withdrawn, when that followed from a move-out or from somebody's leaving. */
  withdrawalReason?: string | null;
  /** Why a guard last turned it away, while it still waits to pass. The timeline has every refusal. */
  refusal: string | null;
  createTime: Instant;
  /** Entry, then exit. */
  verifyHistory: GateVerification[];
}

export interface GatePassDetail extends GatePass {
  timeline: TimelineEntry[];
}

export interface GatePassQuery extends InputOf<typeof gatePassQuerySchema> {}

export interface NewGatePass extends InputOf<typeof newGatePassSchema> {}

export const gatePassCalls = {
  list: listCall<GatePassQuery, GatePass>('/gatePass/getPageList'),
  detail: detailCall<GatePassDetail>('/gatePass/getById'),
  add: writeCall<NewGatePass, { id: string; passNumber: string }>('/gatePass/add'),
  decide: checkCall('/gatePass/audit'),
  withdraw: stepCall('/gatePass/withdraw'),
};

export interface GateDeskQuery extends InputOf<typeof gateDeskQuerySchema> {}

export interface GateDeskFacts {
  counts: Record<'today' | 'inside', number>;
  /** Where the caller last stood guard. */
  fenceName: string | null;
  /** The server's clock, since a phone's may be wrong. */
  now: Instant;
}

export interface NewGateVerification {
  id: string;
  /** Named by the caller, so that a repeated entry can never count as the exit. */
  direction: GateDirection;
  fenceName: string;
  fileIds: string[];
}

export const gateDeskCalls = {
  list: listCall<GateDeskQuery, GatePass, GateDeskFacts>('/verifyDesk/page'),
  verify: writeCall<NewGateVerification>('/verifyDesk/verify'),
  refuse: writeCall<{ id: string; reason: string }>('/verifyDesk/refuse'),
};

/** A pass that has been through the gate. Each type has only its own further fields. */
export interface GateRecord extends Pick<
  GatePass,
  'id' | 'passNumber' | 'formType' | 'companyName' | 'area' | 'plateNumber' | 'verifyHistory'
> {
  /** 1 while inside, 2 once out. */
  verifyChoice: number;
  transferType?: number | null;
  contactsName?: string;
  tel?: string;
  /** When the waste left the park; until then, when its vehicle came in. */
  actualTransferTime?: Instant;
  appointmentTime?: Instant;
  appointmentEndTime?: Instant;
  driverTel?: string;
  orderNumber?: string;
  consigneeTel?: string;
  things?: PassThing[];
  holderName?: string;
  holderTel?: string;
  transportLicensePlate?: string | null;
  estimatedDepartureTime?: Instant;
}

export interface GateHistoryFilters {
  formType: PassType;
  /** Any part of the plate, the pass's number or the name of its person. */
  keyword?: string;
  verifyName?: string;
  companyName?: string;
}

export interface GateHistoryQuery extends GateHistoryFilters, Partial<Paging> {
  /** The day of the entry or of the exit. */
  verifyDate?: CalendarDate;
}

export interface GateHistoryExport extends InputOf<typeof gateHistoryExportSchema> {}

/** These lists call their page `pageNumber` on the wire. */
export type GateWireQuery<Query> = Omit<Query, 'pageNum'> & { pageNumber?: number };

export const gateHistoryCalls = {
  list: listCall<GateWireQuery<GateHistoryQuery>, GateRecord>('/verifyHistory/page'),
  export: downloadCall<GateHistoryExport>('/verifyHistory/export'),
};

export interface Guard {
  id: string;
  name: string;
  phone: string | null;
  /** 1 is normal; anything else is frozen. */
  status: number;
  version: number;
}

export interface GuardQuery extends Partial<Paging> {
  name?: string;
  phone?: string;
}

export interface NewGuard extends InputOf<typeof newGuardSchema> {}

export interface GuardEdit extends InputOf<typeof guardEditSchema> {}

export const guardCalls = {
  list: listCall<GateWireQuery<GuardQuery>, Guard>('/verifyUser/page'),
  add: writeCall<NewGuard, { id: string }>('/verifyUser/add'),
  edit: writeCall<GuardEdit>('/verifyUser/edit'),
  setStatus: writeCall<{ id: string; status: 1 | 2 }>('/verifyUser/changeStatus'),
  resetPassword: writeCall<{ id: string; password: string }>('/verifyUser/resetPassword'),
};

export interface ChemicalFields {
  name: string;
  /** Grade and packing, such as 分析纯 500mL/瓶. */
  specification: string;
  category: string;
  casNumber?: string | null;
}

/** An item that a delivery may list. */
export interface Chemical extends ChemicalFields {
  id: string;
  /** 0 keeps it out of new requests. */
  available: 0 | 1;
  version: number;
}

export interface ChemicalQuery extends Partial<Paging> {
  /** Any part of the name or the CAS number. */
  name?: string;
  category?: string;
}

export const chemicalCalls = {
  list: listCall<ChemicalQuery, Chemical>('/vitriol/getPageList'),
  /** Only those that are available. */
  offered: listCall<ChemicalQuery, Chemical>('/vitriol/getDropDown'),
  add: writeCall<ChemicalFields, { id: string }>('/vitriol/add'),
  edit: writeCall<ChemicalFields & { id: string; version: number }>('/vitriol/edit'),
  setAvailable: writeCall<{ id: string; available: 0 | 1 }>('/vitriol/changeStatus'),
};
