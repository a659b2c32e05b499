import type { Guard, GuardQuery, Page } from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { GuardCallbacks, GuardForm } from './GuardDialog.tsx';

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
  const { toast, confirm, attempt } = useFeedback();
  const list = useListController(props);
  const [form, setForm] = useState<GuardForm>();

  const toggle = useStable(async ({ id, name, status }: Guard) => {
    const freezing = status === 1;
    const agreed = await confirm({
      title: freezing ? '是否冻结' : '是否恢复使用',
      message: freezing ? `${name}将立即退出登录，不能再核验` : `${name}将可以重新登录并核验`,
      danger: freezing,
    });
    if (agreed && (await attempt(() => props.onStatusChange({ id, status: freezing ? 2 : 1 }))))
      toast('切换成功');
  });

  const actions = useCallback(
    (guard: Guard) => (
      <>
        <Button variant="link" onClick={() => setForm({ kind: 'edit', guard })}>
          编辑
        </Button>
        <Button variant="link" onClick={() => setForm({ kind: 'password', guard })}>
          重置密码
        </Button>
        <Button variant="link" danger={guard.status === 1} onClick={() => toggle(guard)}>
          {guard.status === 1 ? '冻结' : '恢复'}
        </Button>
      </>
    ),
    [toggle],
  );

  return (
    <>
      <ListView
        list={list}
        label="核验人员"
        columns={columns}
        filters={filters}
        actions={actions}
        toolbar={
          <Button variant="primary" icon={<Plus />} onClick={() => setForm({ kind: 'add' })}>
            添加
          </Button>
        }
      />
      {form && (
        <Renewable record={'guard' in form ? form.guard : undefined} from={list}>
          {(guard) => (
            <GuardDialog
              form={guard && 'guard' in form ? { ...form, guard } : form}
              callbacks={props}
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
    </>
  );
}
