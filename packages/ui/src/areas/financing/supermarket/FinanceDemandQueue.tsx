import {
  financeDemandFlow,
  mayTake,
  type FinanceDemand,
  type FinanceDemandDetail,
  type FinanceDemandFilters,
  type FinanceDemandQuery,
  type FinanceOutcome,
  type FinanceReferral,
  type LoanProduct,
  type Page,
} from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { detailOf } from '../../../patterns/workflow/useActions.tsx';
import { financeDemandColumns, financeDemandFilters } from './financeDemandTable.tsx';

const FinanceDemandDialog = onDemand(
  async () => (await import('./FinanceDemandDialog.tsx')).FinanceDemandDialog,
);
const ReferralDialog = onDemand(async () => (await import('./stepDialogs.tsx')).ReferralDialog);
const OutcomeDialog = onDemand(async () => (await import('./stepDialogs.tsx')).OutcomeDialog);

export interface FinanceDemandQueueProps
  extends ListProps<Page<FinanceDemand>, FinanceDemandQuery>, OpenedRecordProps {
  /** The products on offer, to which a demand can be referred. */
  products: readonly LoanProduct[];
  /** Fetches a demand with its timeline. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<FinanceDemandDetail>;
  /** Refers a demand to a bank, or to another one. */
  onRefer(referral: FinanceReferral): Promise<unknown>;
  /** Records how a demand ended. */
  onFinish(outcome: FinanceOutcome): Promise<unknown>;
  /** Given the filters in force. Without it there is no 导出全部. */
  onExport?(filters: FinanceDemandFilters): Promise<File>;
}

const columns: Column<FinanceDemand>[] = [
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: (row) => row.companyName },
  ...financeDemandColumns,
];

const filters: FilterField<FinanceDemandQuery>[] = [
  { kind: 'text', name: 'companyName', label: '企业名称' },
  ...financeDemandFilters,
];

/** Every company's financing demands, for the staff who take them to banks. */
export function FinanceDemandQueue(props: FinanceDemandQueueProps) {
  const { products, onRefer, onFinish, onExport } = props;
  const list = useListController(props);
  const isOpen = ({ state }: FinanceDemand) => mayTake(financeDemandFlow, 'refer', state);
  const steps: Actions<FinanceDemand> = [
    {
      label: ({ bankName }) => (bankName ? '改荐' : '推荐'),
      place: 'both',
      secondary: true,
      when: isOpen,
      dialog: (demand, { onClose, finish }) => (
        <ReferralDialog
          demand={demand}
          products={products}
          onSubmit={(referral) => finish(onRefer(referral))}
          onClose={onClose}
        />
      ),
    },
    {
      label: ({ state }) => (state === 'funded' ? '更正金额' : '登记结果'),
      place: 'both',
      secondary: true,
      when: (demand) => demand.state === 'funded' || isOpen(demand),
      dialog: (demand, { onClose, finish }) => (
        <OutcomeDialog
          demand={demand}
          onSubmit={(outcome) => finish(onFinish(outcome))}
          onClose={onClose}
        />
      ),
    },
  ];
  return (
    <RecordList
      list={list}
      label="融资需求"
      columns={columns}
      filters={filters}
      steps={steps}
      detail={{ ...detailOf(props), render: (dialog) => <FinanceDemandDialog {...dialog} /> }}
      toolbar={
        onExport && (
          <DownloadButton fetchFile={() => onExport(list.filters)}>导出全部</DownloadButton>
        )
      }
    />
  );
}
