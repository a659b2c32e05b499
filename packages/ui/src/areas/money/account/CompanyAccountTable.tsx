import {
  ACCOUNT_FIGURES,
  accountFigureLabels,
  groupDigits,
  type AccountFigure,
  type CompanyAccount,
  type CompanyAccountFilters,
  type CompanyAccountPage,
  type CompanyAccountQuery,
} from '@biopark/domain/internal';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { Aside } from '../billing/BillStateTag.tsx';
import { BalanceFigures } from './BalanceFigures.tsx';

export interface CompanyAccountTableProps extends ListProps<
  CompanyAccountPage,
  CompanyAccountQuery
> {
  /** Shows one company's account. Without it there is no 查看账户. */
  onOpen?(companyId: string): void;
  /** Given the filters in force. Without it there is no 导出. */
  onExport?(filters: CompanyAccountFilters): Promise<File>;
}

function figureCell(account: CompanyAccount, figure: AccountFigure) {
  if (Number(account[figure]) === 0) return null;
  const late = figure === 'unpushed' && Number(account.unpushedOverdue) > 0;
  return (
    <span>
      {groupDigits(account[figure])}
      {late && <Aside data-tone="danger">已过期 {groupDigits(account.unpushedOverdue)}</Aside>}
    </span>
  );
}

const columns: Column<CompanyAccount>[] = [
  {
    id: 'companyName',
    header: '企业名称',
    kind: 'prose',
    cell: ({ companyName, movedOutOn }) => (
      <span>
        {companyName}
        {movedOutOn && <Aside>{movedOutOn} 迁出</Aside>}
      </span>
    ),
  },
  ...ACCOUNT_FIGURES.map((figure): Column<CompanyAccount> => ({
    id: figure,
    header: `${accountFigureLabels[figure]}（元）`,
    kind: 'number',
    cell: (account) => figureCell(account, figure),
  })),
];

const filters: FilterField<CompanyAccountQuery>[] = [
  { kind: 'text', name: 'companyName', label: '企业名称', clears: 'companyId' },
  {
    kind: 'select',
    name: 'having',
    label: '账户情况',
    options: ACCOUNT_FIGURES.map((value) => ({ value, label: `有${accountFigureLabels[value]}` })),
  },
];

/** Every company's balance, under the totals of all that match. */
export function CompanyAccountTable(props: CompanyAccountTableProps) {
  const { onOpen, onExport } = props;
  const list = useListController(props);
  return (
    <RecordList
      list={list}
      label="企业账户"
      columns={columns}
      filters={filters}
      heading={<BalanceFigures balance={list.page?.summary} />}
      steps={[onOpen && { label: '查看账户', leaves: true, run: ({ id }) => onOpen(id) }]}
      toolbar={
        onExport && <DownloadButton fetchFile={() => onExport(list.filters)}>导出</DownloadButton>
      }
    />
  );
}
