import {
  financeDemandCanBecome,
  type FinanceDemand,
  type FinanceDemandDetail,
  type FinanceDemandFilters,
  type FinanceDemandQuery,
  type FinanceOutcome,
  type FinanceReferral,
  type LoanProduct,
  type Page,
} from '@biopark/domain';
import { useCallback, useState } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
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
  const { products, loadDetail, onRefer, onFinish, onExport } = props;
  const list = useListController(props);
  const [openedId, open] = useOpenedRecord(props);
  const [step, setStep] = useState<{ demand: FinanceDemand; kind: 'refer' | 'finish' }>();
  const endStep = () => setStep(undefined);

  const stepButtons = useCallback(
    (demand: FinanceDemand, variant?: 'link') =>
      demand.state === 'funded' ? (
        <Button variant={variant} onClick={() => setStep({ demand, kind: 'finish' })}>
          更正金额
        </Button>
      ) : (
        financeDemandCanBecome(demand.state, 'referred') && (
          <>
            <Button variant={variant} onClick={() => setStep({ demand, kind: 'refer' })}>
              {demand.bankName ? '改荐' : '推荐'}
            </Button>
            <Button variant={variant} onClick={() => setStep({ demand, kind: 'finish' })}>
              登记结果
            </Button>
          </>
        )
      ),
    [],
  );

  const actions = useCallback(
    (demand: FinanceDemand) => (
      <>
        <Button variant="link" onClick={() => open(demand.id)}>
          详情
        </Button>
        {stepButtons(demand, 'link')}
      </>
    ),
    [open, stepButtons],
  );

  return (
    <>
      <ListView
        list={list}
        label="融资需求"
        columns={columns}
        filters={filters}
        actions={actions}
        toolbar={
          onExport && (
            <DownloadButton fetchFile={() => onExport(list.filters)}>导出全部</DownloadButton>
          )
        }
      />
      {openedId && (
        <FinanceDemandDialog
          key={openedId}
          load={(signal) => loadDetail(openedId, { signal })}
          actions={stepButtons}
          onClose={() => open(null)}
        />
      )}
      {step?.kind === 'refer' && (
        <Renewable record={step.demand} from={(id) => loadDetail(id, {})}>
          {(demand) => (
            <ReferralDialog
              demand={demand}
              products={products}
              onSubmit={(referral) => onRefer(referral).then(() => open(null))}
              onClose={endStep}
            />
          )}
        </Renewable>
      )}
      {step?.kind === 'finish' && (
        <Renewable record={step.demand} from={(id) => loadDetail(id, {})}>
          {(demand) => (
            <OutcomeDialog
              demand={demand}
              onSubmit={(outcome) => onFinish(outcome).then(() => open(null))}
              onClose={endStep}
            />
          )}
        </Renewable>
      )}
    </>
  );
}
