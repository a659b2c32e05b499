import type { Guard, GuardQuery, Page } from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Action, Actions } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import type { GuardCallbacks } from './GuardDialog.tsx';

const GuardDialog = onDemand(async () => (await import('./GuardDialog.tsx')).GuardDialog);

export interface GuardListProps extends ListProps<Page<Guard>, GuardQuery>, GuardCallbacks {
  /** 1 restores the account, 2 freezes it. */
  onStatusChange(change: { id: string; status: 1 | 2 }): Promise<unknown>;
}

const filters: FilterField<GuardQuery>[] = [
  { kind: 'text', name: 'name', label: '用户姓名' },
  { kind: 'text', name: 'phone', label: '手机号' },
];

const columns: Column<Guard>[] = [
  { id: 'name', header: '姓名', cell: (row) => row.name },
  { id: 'phone', header: '手机号', cell: (row) => row.phone },
  {
    id: 'status',
    header: '状态',
    cell: (row) =>
      row.status === 1 ? <Tag tone="success">正常</Tag> : <Tag tone="danger">冻结</Tag>,
  },
];

/** The accounts of those who check passes at the gate. */
export function GuardList(props: GuardListProps) {
  const list = useListController(props);
  const formFor =
    (kind: 'edit' | 'password'): Action<Guard>['dialog'] =>
    (guard, { onClose }) => (
      <GuardDialog form={{ kind, guard }} callbacks={props} onClose={onClose} />
    );
  const steps: Actions<Guard> = [
    { label: '编辑', dialog: formFor('edit') },
    { label: '重置密码', dialog: formFor('password') },
    {
      label: ({ status }) => (status === 1 ? '冻结' : '恢复'),
      danger: ({ status }) => status === 1,
      confirm: ({ name, status }) =>
        status === 1
          ? { title: '是否冻结', message: `${name}将立即退出登录，不能再核验`, danger: true }
          : { title: '是否恢复使用', message: `${name}将可以重新登录并核验` },
      run: ({ id, status }) => props.onStatusChange({ id, status: status === 1 ? 2 : 1 }),
      done: '切换成功',
    },
  ];
  return (
    <RecordList
      list={list}
      label="核验人员"
      columns={columns}
      filters={filters}
      steps={steps}
      adding={{
        label: '添加',
        dialog: (onClose) => (
          <GuardDialog form={{ kind: 'add' }} callbacks={props} onClose={onClose} />
        ),
      }}
    />
  );
}
