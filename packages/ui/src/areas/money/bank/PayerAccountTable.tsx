import {
  formatInstant,
  type Page,
  type PayerAccount,
  type PayerAccountQuery,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';

export interface PayerAccountTableProps extends ListProps<Page<PayerAccount>, PayerAccountQuery> {
  /** Without it no account can be forgotten. */
  onForget?(id: string): Promise<unknown>;
}

const columns: Column<PayerAccount>[] = [
  { id: 'account', header: '账号', cell: (row) => row.account },
  { id: 'payerName', header: '户名', kind: 'prose', cell: (row) => row.payerName },
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: (row) => row.companyName },
  {
    id: 'shared',
    header: '以后的来款',
    cell: ({ shared }) =>
      shared ? (
        <Tag tone="warning">为多家企业付过款，须认领</Tag>
      ) : (
        <Tag tone="success">自动入账</Tag>
      ),
  },
  {
    id: 'confirmedAt',
    header: '确认',
    cell: (row) => `${formatInstant(row.confirmedAt)} ${row.confirmedBy}`,
  },
];

const filters: FilterField<PayerAccountQuery>[] = [
  { kind: 'text', name: 'keyword', label: '关键字' },
];

/** The accounts that claims have taught the park, each with the company that it pays for. */
export function PayerAccountTable(props: PayerAccountTableProps) {
  const { onForget } = props;
  const steps: Actions<PayerAccount> = [
    onForget && {
      label: '忘记',
      danger: true,
      confirm: ({ account, companyName }) => ({
        message: `不再把账号 ${account} 认作${companyName}的？`,
        detail: '已入账的流水不变。',
      }),
      run: ({ id }) => onForget(id),
      done: '已忘记这个账号',
    },
  ];
  return (
    <RecordList
      list={useListController(props)}
      label="付款账号"
      columns={columns}
      filters={filters}
      steps={steps}
    />
  );
}
