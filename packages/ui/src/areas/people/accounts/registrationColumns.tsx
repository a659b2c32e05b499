import { formatInstant, type Registration } from '@biopark/domain/internal';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { ReviewStateTag } from '../../../patterns/workflow/ReviewStateTag.tsx';

const labels = { [-1]: '未通过' };

export const registrationColumns: Column<Registration>[] = [
  {
    id: 'company',
    sortBy: 'companyName',
    header: '企业名称',
    kind: 'prose',
    cell: (row) => row.companyName,
  },
  {
    id: 'roles',
    header: '申请角色',
    cell: (row) => row.roles.map(({ roleName }) => roleName).join('、'),
  },
  { id: 'name', sortBy: 'userName', header: '用户名称', cell: (row) => row.userName },
  { id: 'phone', header: '手机号', cell: (row) => row.phone },
  { id: 'createTime', header: '提交时间', cell: (row) => formatInstant(row.createTime) },
  {
    id: 'state',
    sortBy: 'isCheck',
    header: '状态',
    cell: (row) => <ReviewStateTag state={row.isCheck} labels={labels} />,
  },
];

export const reviewedColumns: Column<Registration>[] = [
  ...registrationColumns,
  { id: 'reason', header: '驳回原因', kind: 'prose', cell: (row) => row.reason },
];

/** A request's fields, for `Descriptions`. */
export const registrationFacts = (row: Registration) =>
  (row.isCheck === -1 ? reviewedColumns : registrationColumns).map(({ id, header, cell }) => ({
    id,
    label: header,
    value: cell(row),
    wide: id === 'reason',
  }));
