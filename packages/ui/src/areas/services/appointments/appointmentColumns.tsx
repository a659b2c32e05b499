import { formatInstant, type Appointment } from '@biopark/domain/internal';
import { foldable } from '../../../patterns/list/foldable.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { AppointmentStateTag } from './AppointmentStateTag.tsx';

/** The columns that both kinds have. Each list puts them in its own order. */
export const appointmentColumns = {
  company: {
    id: 'company',
    sortBy: 'companyName',
    header: '企业名称',
    kind: 'prose',
    cell: (row) => row.companyName,
  },
  contacts: { id: 'contacts', header: '联系人', cell: (row) => row.contacts },
  tel: { id: 'tel', header: '联系电话', cell: (row) => row.tel },
  username: { id: 'username', header: '提交人', cell: (row) => row.username },
  createTime: {
    id: 'createTime',
    header: '提交时间',
    cell: (row) => foldable(formatInstant(row.createTime)),
  },
  checkTime: {
    id: 'checkTime',
    header: '审核时间',
    cell: (row) => row.checkTime && foldable(formatInstant(row.checkTime)),
  },
  opinion: {
    id: 'opinion',
    header: '反馈意见',
    kind: 'prose',
    cell: (row) => row.rejectionReasons,
  },
  state: { id: 'state', header: '状态', cell: (row) => <AppointmentStateTag appointment={row} /> },
} satisfies Record<string, Column<Appointment>>;
