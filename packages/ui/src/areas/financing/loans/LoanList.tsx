import type { Loan, LoanPowerLevel, LoanQuery, Page } from '@biopark/domain/internal';
import { Download, Plus } from 'lucide-react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { ListProps, Selectable } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { firstRoundInBulk } from './firstRoundInBulk.ts';
import type { LoanCallbacks } from './loanCallbacks.ts';
import { columnsByLevel } from './loanColumns.tsx';
import { loanFilters } from './loanFilters.ts';
import { loanSteps } from './loanSteps.ts';

const LoanDialog = onDemand(async () => (await import('./dialogs/LoanDialog.tsx')).LoanDialog);

export interface LoanListProps
  extends ListProps<Page<Loan>, LoanQuery>, LoanCallbacks, OpenedRecordProps {
  /** Chooses the columns: 1 an applicant's, 2 the park's order list, 4 the first round's, 5 a bank's. */
  powerLevel: LoanPowerLevel;
  /** Whether the state filter is shown. @default only at level 4 */
  stateFilter?: boolean;
  /** Names the table. @default '贷款申请' */
  label?: string;
  /** Leads to the wizard. Without it there is no 申请贷款. */
  onAdd?(): void;
  /** Given the ticked ids. Without it rows cannot be ticked, and there is no 导出. */
  onExport?(ids: string[]): Promise<File>;
}

const selectable: Selectable<Loan> = {
  labelOf: ({ orderNumber, enterpriseName }) => orderNumber ?? `${enterpriseName}的草稿`,
};

function openingLabel({ actions }: Loan): string {
  if (actions.includes('firstCheck') || actions.includes('secondCheck')) return '审核';
  return '详情';
}

/** Loan applications for each power level, with their detail and every step. After a write the host supplies the new `page`. */
export function LoanList(props: LoanListProps) {
  const {
    powerLevel,
    stateFilter = powerLevel === 4,
    label = '贷款申请',
    onAdd,
    onExport,
    onEdit,
  } = props;
  const { toast } = useFeedback();
  const list = useListController(props);
  const [openedId, open] = useOpenedRecord(props);

  /** An application that was sent back opens for editing; any other opens read-only. */
  const show = (loan: Loan) =>
    onEdit && loan.checkState === 1006 && loan.actions.includes('edit')
      ? onEdit(loan.id)
      : open(loan.id);

  const ticked = list.selection.map(({ id }) => id);
  const exportButton = (fetchFile: (ids: string[]) => Promise<File>) =>
    ticked.length > 0 ? (
      <DownloadButton fetchFile={() => fetchFile(ticked)}>导出</DownloadButton>
    ) : (
      <Button
        icon={<Download />}
        onClick={() => toast('导出失败，您未选择任何数据', { tone: 'warning' })}
      >
        导出
      </Button>
    );

  return (
    <>
      <RecordList
        list={list}
        label={label}
        columns={columnsByLevel[powerLevel]}
        filters={loanFilters(powerLevel, stateFilter)}
        selectable={onExport && selectable}
        steps={[
          { label: openingLabel, run: show },
          ...loanSteps(props),
          ...firstRoundInBulk(props),
        ]}
        toolbar={
          <>
            {onExport && exportButton(onExport)}
            {onAdd && (
              <Button variant="primary" icon={<Plus />} onClick={() => onAdd()}>
                申请贷款
              </Button>
            )}
          </>
        }
      />
      {openedId && (
        <LoanDialog key={openedId} id={openedId} callbacks={props} onClose={() => open(null)} />
      )}
    </>
  );
}
