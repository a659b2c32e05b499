import type { Page, PayeeAccount, PayeeAccountEdit, PayeeAccountInput } from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useState } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { Column, ListProps, ListQuery } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';

const PayeeAccountDialog = onDemand(
  async () => (await import('./PayeeAccountDialog.tsx')).PayeeAccountDialog,
);

export interface PayeeAccountTableProps
  extends ListProps<Page<PayeeAccount>, ListQuery>, Required<Pick<DeletionProps, 'onDelete'>> {
  /** Saves a new account. After any write the host supplies the new `page`. */
  onAdd(input: PayeeAccountInput): Promise<unknown>;
  /** Saves a change, with the version that was read. */
  onEdit(edit: PayeeAccountEdit): Promise<unknown>;
}

const columns: Column<PayeeAccount>[] = [
  { id: 'accountName', header: '户名', kind: 'prose', cell: (row) => row.accountName },
  { id: 'accountBank', header: '开户银行', kind: 'prose', cell: (row) => row.accountBank },
  { id: 'accountNo', header: '银行账号', cell: (row) => row.accountNo },
  {
    id: 'contractCount',
    header: '关联合同（份）',
    kind: 'number',
    cell: (row) => row.contractCount,
  },
];

/** The park's bank accounts, which rent notices name. */
export function PayeeAccountTable(props: PayeeAccountTableProps) {
  const list = useListController(props);
  const { deleteRow } = useDeletion(list, props);
  const [form, setForm] = useState<{ payee?: PayeeAccount }>();

  const actions = useCallback(
    (payee: PayeeAccount) => (
      <>
        <Button variant="link" onClick={() => setForm({ payee })}>
          编辑
        </Button>
        <Button
          variant="link"
          danger
          disabled={payee.contractCount > 0}
          title={payee.contractCount > 0 ? '仍有合同使用该账户' : undefined}
          onClick={() => deleteRow({ id: payee.id, label: payee.accountNo })}
        >
          删除
        </Button>
      </>
    ),
    [deleteRow],
  );

  const edited = form?.payee;
  return (
    <>
      <ListView
        list={list}
        label="账户列表"
        columns={columns}
        actions={actions}
        toolbar={
          <Button variant="primary" icon={<Plus />} onClick={() => setForm({})}>
            新增
          </Button>
        }
      />
      {form && (
        <Renewable record={edited} from={list}>
          {(payee) => (
            <PayeeAccountDialog
              payee={payee}
              onSave={(input) =>
                payee
                  ? props.onEdit({ ...input, id: payee.id, version: payee.version })
                  : props.onAdd(input)
              }
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
    </>
  );
}
