import type {
  Page,
  PayeeAccount,
  PayeeAccountEdit,
  PayeeAccountInput,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { Column, ListProps, ListQuery } from '../../../patterns/list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { EditableList } from '../../../patterns/workflow/EditableList.tsx';

const PayeeAccountDialog = onDemand(
  async () => (await import('./PayeeAccountDialog.tsx')).PayeeAccountDialog,
);

export interface PayeeAccountTableProps
  extends ListProps<Page<PayeeAccount>, ListQuery>, Required<Pick<DeletionProps, 'onDelete'>> {
  /** Saves a new account. After any write the host supplies the new `page`. */
  onAdd(input: PayeeAccountInput): Promise<unknown>;
  /** Saves a change, with the version that was read. */
  onEdit(edit: PayeeAccountEdit): Promise<unknown>;
  /** Makes an account take whatever no lease sends elsewhere. Without it there is no 设为默认. */
  onMakeDefault?(id: string): Promise<unknown>;
}

const columns: Column<PayeeAccount>[] = [
  {
    id: 'accountName',
    header: '户名',
    kind: 'prose',
    cell: ({ accountName, isDefault }) =>
      isDefault ? (
        <>
          <span>{accountName}</span> <Tag tone="success">默认</Tag>
        </>
      ) : (
        accountName
      ),
  },
  { id: 'accountBank', header: '开户银行', kind: 'prose', cell: (row) => row.accountBank },
  { id: 'accountNo', header: '银行账号', cell: (row) => row.accountNo },
  {
    id: 'contractCount',
    header: '关联合同（份）',
    kind: 'number',
    cell: (row) => row.contractCount,
  },
];

/** The park's bank accounts, which notices name. */
export function PayeeAccountTable(props: PayeeAccountTableProps) {
  const { onMakeDefault } = props;
  const list = useListController(props);
  const { deleteStep } = useDeletion(props);
  return (
    <EditableList
      list={list}
      label="账户列表"
      columns={columns}
      onAdd={props.onAdd}
      onEdit={props.onEdit}
      form={({ record, onSubmit, onClose }) => (
        <PayeeAccountDialog payee={record} onSave={onSubmit} onClose={onClose} />
      )}
      steps={[
        onMakeDefault && {
          label: '设为默认',
          when: (payee) => !payee.isDefault,
          confirm: ({ accountNo }) => ({
            message: `除租约另有收款账户的以外，各项费用都改汇至 ${accountNo}？收到过缴费通知单的企业会得到通知。`,
          }),
          run: ({ id }) => onMakeDefault(id),
          done: '已设为默认账户',
        },
        deleteStep<PayeeAccount>((payee) => payee.accountNo, {
          locked: (payee) => payee.contractCount > 0 && '仍有合同使用该账户',
        }),
      ]}
    />
  );
}
