import { Plus } from 'lucide-react';
import { useCallback, useState } from 'react';
import { Button } from '../../foundation/primitives/Button.tsx';
import type { SelectedRow } from '../list/listTypes.ts';

/** 新增 for a toolbar, 编辑 and 删除 for each row, and the form that they open. */
export function useRowEditing<Row extends { id: string; name: string }>(
  deleteRow: ((row: SelectedRow) => unknown) | undefined,
  addVariant: 'primary' | 'default' = 'primary',
) {
  const [form, setForm] = useState<{ row?: Row }>();
  const actions = useCallback(
    (row: Row) => (
      <>
        <Button variant="link" onClick={() => setForm({ row })}>
          编辑
        </Button>
        {deleteRow && (
          <Button variant="link" danger onClick={() => deleteRow({ id: row.id, label: row.name })}>
            删除
          </Button>
        )}
      </>
    ),
    [deleteRow],
  );
  const addButton = (
    <Button variant={addVariant} icon={<Plus />} onClick={() => setForm({})}>
      新增
    </Button>
  );
  return { form, closeForm: () => setForm(undefined), actions, addButton };
}
