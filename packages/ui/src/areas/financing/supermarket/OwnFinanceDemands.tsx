import {
  financeDemandCanBecome,
  financeDemandSummary,
  groupDigits,
  type FinanceDemand,
  type FinanceDemandDetail,
  type FinanceDemandQuery,
  type LoanProduct,
  type NewFinanceDemand,
  type Page,
} from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useControlled } from '../../../foundation/state/useControlled.ts';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { ApplicantProps } from '../../../patterns/form/applicant.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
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
  const { products, defaultProductId, loadDetail, onAdd, onWithdraw, onApply } = props;
  const { confirm, attempt, toast } = useFeedback();
  const list = useListController(props);
  const [openedId, open] = useOpenedRecord(props);
  const [asking, setAsking] = useControlled(props.asking, false, props.onAskingChange);

  const withdraw = useStable(async (demand: FinanceDemand) => {
    const question = { message: '是否撤回该融资需求?', detail: financeDemandSummary(demand) };
    if (!(await confirm({ ...question, danger: true }))) return;
    if (await attempt(() => onWithdraw(demand.id))) toast('已撤回');
  });

  const actions = useCallback(
    (demand: FinanceDemand) => (
      <>
        <Button variant="link" onClick={() => open(demand.id)}>
          详情
        </Button>
        {financeDemandCanBecome(demand.state, 'withdrawn') && (
          <Button variant="link" danger onClick={() => withdraw(demand)}>
            撤回
          </Button>
        )}
      </>
    ),
    [open, withdraw],
  );

  function applyButton({ state, referredProductId }: FinanceDemand) {
    const product = state === 'referred' && products.find(({ id }) => id === referredProductId);
    return (
      product &&
      onApply && (
        <Button variant="primary" onClick={() => onApply([product.id])}>
          申请贷款
        </Button>
      )
    );
  }

  return (
    <>
      <ListView
        list={list}
        label="融资需求"
        columns={columns}
        filters={financeDemandFilters}
        actions={actions}
        toolbar={
          onAdd && (
            <Button variant="primary" icon={<Plus />} onClick={() => setAsking(true)}>
              提交融资需求
            </Button>
          )
        }
      />
      {openedId && (
        <FinanceDemandDialog
          key={openedId}
          load={(signal) => loadDetail(openedId, { signal })}
          actions={applyButton}
          onClose={() => open(null)}
        />
      )}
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
