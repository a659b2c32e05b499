import type { InputOf } from '../../../core/validation/inputOf.ts';
import { bareCall, listCall, stepCall, writeCall } from '../../../core/wire/call.ts';
import type { NamedRole } from '../accounts/users.ts';
import type { departmentSchema, staffAssignmentSchema, staffMemberQuerySchema } from './schemas.ts';

export interface Department {
  id: string;
  name: string;
  parentId: string | null;
  /** Its own staff and those of the departments under it. */
  staffCount: number;
  children: Department[];
  version: number;
}

export interface DepartmentEntry extends InputOf<typeof departmentSchema> {}

export type DepartmentEdit = DepartmentEntry & { id: string; version: number };

/** Someone who works for the park. */
export interface StaffMember {
  id: string;
  realname: string;
  phone: string | null;
  roles: NamedRole[];
  departmentName: string | null;
}

/** In a filter on a department or an officer: those who have none. */
export const UNASSIGNED = 'none';

export interface StaffMemberQuery extends InputOf<typeof staffMemberQuerySchema> {}

/** Gives some records to a department or an officer; without `to`, to none. */
export interface StaffAssignment extends InputOf<typeof staffAssignmentSchema> {}

/** A region and the staff who answer for it. Its `id` is the region's name. */
export interface RegionDuty {
  id: string;
  rooms: number;
  companies: number;
  stewards: StaffMember[];
  version: number;
}

export interface RegionDutyEdit {
  id: string;
  version: number;
  userIds: string[];
}

/** Someone who may look after companies, and how many they have. */
export interface ServiceOfficer extends StaffMember {
  companies: number;
}

export const departmentCalls = {
  tree: bareCall<Department[]>('/depart/getTree'),
  add: writeCall<DepartmentEntry, { id: string }>('/depart/add'),
  edit: writeCall<DepartmentEdit>('/depart/edit'),
  delete: stepCall('/depart/delete'),
  staff: listCall<StaffMemberQuery, StaffMember>('/user/depart/getPageList'),
  assign: writeCall<StaffAssignment>('/user/depart/assign'),
};

export const dutyCalls = {
  regions: bareCall<RegionDuty[]>('/area/steward/list'),
  candidates: bareCall<StaffMember[]>('/area/steward/candidates'),
  setStewards: writeCall<RegionDutyEdit>('/area/steward/edit'),
  officers: bareCall<ServiceOfficer[]>('/company/officer/list'),
  assignOfficer: writeCall<StaffAssignment>('/company/officer/assign'),
};
