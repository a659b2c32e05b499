import { namedRole, type StaffMember } from '@biopark/domain/internal';

export const staff: StaffMember[] = [
  {
    id: 'lin',
    realname: '林晓雯',
    phone: '13800000002',
    roles: [namedRole('parkService')],
    departmentName: '企业服务部',
  },
  {
    id: 'zhao',
    realname: '赵建国',
    phone: null,
    roles: [namedRole('safety')],
    departmentName: null,
  },
];

export const done = async () => undefined;
