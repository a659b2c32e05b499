import {
  UNASSIGNED,
  type Department,
  type DepartmentEdit,
  type DepartmentEntry,
  type Page,
  type StaffAssignment,
  type StaffMember,
  type StaffMemberQuery,
} from '@biopark/domain/internal';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { NARROW, plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import type { ShortListProps } from '../../../patterns/list/ShortList.tsx';
import { oneByOne, useDeletion } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { SideBySide, SideChoices, SidePanel } from '../accounts/sidePanel.ts';
import { RoleTags } from '../accounts/userColumns.tsx';
import { useAssignment } from './useAssignment.tsx';

const DepartmentDialog = onDemand(async () => (await import('./dialogs.tsx')).DepartmentDialog);

export interface DepartmentManagerProps extends ListProps<Page<StaffMember>, StaffMemberQuery> {
  /** The top-level departments, each with those under it. */
  tree: ShortListProps<Department>;
  /** After any callback the host supplies the new `tree` and `page`. */
  onAdd(entry: DepartmentEntry): Promise<unknown>;
  /** Renames or moves a department. */
  onEdit(edit: DepartmentEdit): Promise<unknown>;
  /** Deletes the chosen department. */
  onDelete(id: string): Promise<unknown>;
  /** Moves staff to a department, or out of theirs. */
  onAssign(assignment: StaffAssignment): Promise<unknown>;
}

const Panel = styled(SidePanel)`
  width: 240px;
  ul ul {
    ${plainList}
    margin-left: 14px;
    padding-left: 4px;
    border-left: 1px solid ${token.border};
  }
  ${NARROW} {
    width: auto;
  }
`;

const columns: Column<StaffMember>[] = [
  { id: 'realname', header: '姓名', cell: (row) => row.realname },
  { id: 'phone', header: '手机号', cell: (row) => row.phone },
  { id: 'department', sortBy: 'departmentName', header: '部门', cell: (row) => row.departmentName },
  { id: 'roles', header: '角色', cell: (row) => <RoleTags roles={row.roles} /> },
];

const filters: FilterField<StaffMemberQuery>[] = [
  { kind: 'text', name: 'realname', label: '姓名' },
];

/** Every department in reading order, labelled with its path. `without` drops a whole branch. */
const flatten = (
  departments: Department[],
  without?: string,
  above = '',
): { value: string; label: string; department: Department }[] =>
  departments
    .filter(({ id }) => id !== without)
    .flatMap((department) => [
      { value: department.id, label: above + department.name, department },
      ...flatten(department.children, without, `${above}${department.name} / `),
    ]);

/** The park's department tree, and beside it the chosen department's staff. */
export function DepartmentManager(props: DepartmentManagerProps) {
  const { tree, onAdd, onEdit, onAssign } = props;
  const list = useListController(props);
  const { deleteRow } = useDeletion({ onDelete: oneByOne(props.onDelete) });
  const [form, setForm] = useState<{ department?: Department; parentId?: string | null }>();
  const { departId = '' } = list.query;
  const options = flatten(tree.rows ?? []);
  const chosen = options.find(({ value }) => value === departId)?.department;
  const { listProps, dialog } = useAssignment(list, ({ realname }: StaffMember) => realname, {
    title: '调整部门',
    label: '部门',
    options,
    onAssign,
  });

  const choice = (
    id: string,
    name: string,
    count?: number,
    children: Department[] = [],
  ): ReactNode => (
    <li key={id}>
      <button
        type="button"
        aria-pressed={id === departId}
        onClick={() => list.filter({ departId: id })}
      >
        <span>{name}</span>
        {count !== undefined && <span>{count} 人</span>}
      </button>
      {children.length > 0 && <ul>{children.map(branch)}</ul>}
    </li>
  );
  const branch = ({ id, name, staffCount, children }: Department) =>
    choice(id, name, staffCount, children);

  async function deleteDepartment({ id, name, parentId }: Department) {
    if (await deleteRow({ id: id, label: name })) list.filter({ departId: parentId ?? '' });
  }

  const edited = form?.department;
  return (
    <SideBySide>
      <Panel as="section" aria-label="部门">
        <h2>部门</h2>
        {tree.error ? (
          <FailureView error={tree.error} onRetry={tree.onReload} />
        ) : tree.rows ? (
          <SideChoices>
            {choice('', '全部人员')}
            {tree.rows.map(branch)}
            {choice(UNASSIGNED, '未分配部门')}
          </SideChoices>
        ) : (
          <Skeleton />
        )}
        <Button icon={<Plus />} onClick={() => setForm({ parentId: chosen?.id })}>
          新增部门
        </Button>
      </Panel>
      <ListView
        {...listProps}
        list={list}
        label={chosen?.name ?? (departId === UNASSIGNED ? '未分配部门' : '全部人员')}
        columns={columns}
        filters={filters}
        toolbar={
          <>
            {chosen && (
              <>
                <Button onClick={() => setForm({ department: chosen, parentId: chosen.parentId })}>
                  编辑部门
                </Button>
                <Button danger onClick={() => deleteDepartment(chosen)}>
                  删除部门
                </Button>
              </>
            )}
            {listProps.toolbar}
          </>
        }
      />
      {dialog}
      {form && (
        <Renewable
          record={edited}
          from={{
            page: { rows: flatten(tree.rows ?? []).map(({ department }) => department) },
            reload: tree.onReload,
          }}
        >
          {(department) => (
            <DepartmentDialog
              {...form}
              department={department}
              parents={flatten(tree.rows ?? [], department?.id)}
              onSave={(entry) =>
                department
                  ? onEdit({ ...entry, id: department.id, version: department.version })
                  : onAdd(entry)
              }
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
    </SideBySide>
  );
}
