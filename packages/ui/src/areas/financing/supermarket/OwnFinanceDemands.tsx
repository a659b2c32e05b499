import {
  financeDemandFlow,
  financeDemandSummary,
  groupDigits,
  mayTake,
  type FinanceDemand,
  type FinanceDemandDetail,
  type FinanceDemandQuery,
  type LoanProduct,
  type NewFinanceDemand,
  type Page,
} from '@biopark/domain/internal';
import { Plus } from 'lucide-react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useControlled } from '../../../foundation/state/useControlled.ts';
import type { ApplicantProps } from '../../../patterns/form/applicant.ts';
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
const FinanceDemandForm = onDemand(
  async () => (await import('./FinanceDemandForm.tsx')).FinanceDemandForm,
);

export interface OwnFinanceDemandsProps
  extends ListProps<Page<FinanceDemand>, FinanceDemandQuery>, OpenedRecordProps, ApplicantProps {
  /** The products on offer, of which a demand may name one. */
  products: readonly LoanProduct[];
  /** Whether the form is open. @default left to the widget */
  asking?: boolean;
  /** Called when the form opens or closes. */
  onAskingChange?(asking: boolean): void;
  /** The form's first product. @default none */
  defaultProductId?: string;
  /** Fetches a demand with its timeline. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<FinanceDemandDetail>;
  /** Stores a new demand. Without it there is no 提交融资需求. */
  onAdd?(demand: NewFinanceDemand): Promise<unknown>;
  /** Withdraws a demand that has not ended. */
  onWithdraw(id: string): Promise<unknown>;
  /** Starts a loan application for the referred product. Without it there is no 申请贷款. */
  onApply?(productIds: string[]): void;
}

const columns: Column<FinanceDemand>[] = [
  ...financeDemandColumns,
  {
    id: 'fundedAmount',
    header: '获得融资（万元）',
    kind: 'number',
    cell: (row) => row.fundedAmount && groupDigits(row.fundedAmount),
  },
];

/** A company's financing demands: send one, follow it, withdraw it, or go on to apply. */
export function OwnFinanceDemands(props: OwnFinanceDemandsProps) {
  const { products, defaultProductId, onAdd, onWithdraw, onApply } = props;
  const list = useListController(props);
  const [asking, setAsking] = useControlled(props.asking, false, props.onAskingChange);
  const steps: Actions<FinanceDemand> = [
    {
      label: '撤回',
      danger: true,
      when: ({ state }) => mayTake(financeDemandFlow, 'withdraw', state),
      confirm: (demand) => ({
        message: '是否撤回该融资需求?',
        detail: financeDemandSummary(demand),
        danger: true,
      }),
      run: ({ id }) => onWithdraw(id),
      done: '已撤回',
    },
    onApply && {
      label: '申请贷款',
      place: 'footer',
      leaves: true,
      when: ({ state, referredProductId }) =>
        state === 'referred' && products.some(({ id }) => id === referredProductId),
      run: ({ referredProductId }) => onApply([referredProductId ?? '']),
    },
  ];
  return (
    <>
      <RecordList
        list={list}
        label="融资需求"
        columns={columns}
        filters={financeDemandFilters}
        steps={steps}
        detail={{ ...detailOf(props), render: (dialog) => <FinanceDemandDialog {...dialog} /> }}
        toolbar={
          onAdd && (
            <Button variant="primary" icon={<Plus />} onClick={() => setAsking(true)}>
              提交融资需求
            </Button>
          )
        }
      />
      {asking && onAdd && (
        <FinanceDemandForm
          applicant={props}
          products={products}
          productId={defaultProductId}
          onSubmit={onAdd}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
