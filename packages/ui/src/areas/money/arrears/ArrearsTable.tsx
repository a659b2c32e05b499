import {
  AGE_BANDS,
  ageBands,
  groupDigits,
  type ArrearsFilters,
  type ArrearsNote,
  type ArrearsPage,
  type ArrearsQuery,
  type ArrearsReminder,
  type ArrearsTotals,
  type BatchOutcome,
  type CompanyArrears,
} from '@biopark/domain/internal';
import { BellRing } from 'lucide-react';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { ListProps, SelectedRow } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { arrearsColumns, arrearsFilters } from './arrearsColumns.tsx';
import type { StatementSource } from './StatementDialog.tsx';

const NoteDialog = onDemand(async () => (await import('./NoteDialog.tsx')).NoteDialog);
const RemindDialog = onDemand(async () => (await import('./RemindDialog.tsx')).RemindDialog);
const StatementDialog = onDemand(
  async () => (await import('./StatementDialog.tsx')).StatementDialog,
);

export interface ArrearsTableProps
  extends ListProps<ArrearsPage, ArrearsQuery>, Partial<StatementSource> {
  /** Without it nobody can be reminded. */
  onRemind?(reminder: ArrearsReminder): Promise<BatchOutcome>;
  /** Without it notes cannot be edited. */
  onNote?(note: ArrearsNote): Promise<unknown>;
  /** Given the filters in force. Without it there is no 导出. */
  onExport?(filters: ArrearsFilters): Promise<File>;
}

const selectable = {
  labelOf: (row: CompanyArrears) => row.companyName,
  whyNot: (row: CompanyArrears) => (row.overdueBills > 0 ? null : '没有逾期账单'),
};

const Summary = ({ totals }: { totals: ArrearsTotals | undefined }) => (
  <Figures
    label="欠费汇总"
    items={[
      {
        label: totals ? `逾期合计（${totals.companyNum} 家）` : '逾期合计',
        value: totals && groupDigits(totals.overdue),
        unit: '元',
        tone: totals?.companyNum ? 'danger' : undefined,
      },
      ...AGE_BANDS.map((band) => ({
        label: ageBands[band].label,
        value: totals && groupDigits(totals[band]),
      })),
      ...(totals?.undated && Number(totals.undated) > 0
        ? [
            {
              label: '未定缴费日（推送后起算）',
              value: groupDigits(totals.undated),
              tone: 'warning' as const,
            },
          ]
        : []),
    ]}
  />
);

/** Who owes what over all bill families, by age, with reminders, notes and statements. */
export function ArrearsTable(props: ArrearsTableProps) {
  const { onRemind, onNote, onExport, loadStatement, onExportStatement } = props;
  const list = useListController(props);
  const { toast } = useFeedback();
  const [reminding, setReminding] = useState<SelectedRow[]>();
  const steps: Actions<CompanyArrears> = [
    onRemind && {
      label: '催缴',
      locked: (row) => row.overdueBills === 0,
      run: (row) => setReminding([{ id: row.id, label: row.companyName }]),
    },
    loadStatement && {
      label: '对账单',
      dialog: (company, { onClose }) => (
        <StatementDialog
          company={company}
          loadStatement={loadStatement}
          onExportStatement={onExportStatement}
          onClose={onClose}
        />
      ),
    },
    onNote && {
      label: '备注',
      dialog: (company, { onClose }) => (
        <NoteDialog company={company} onSave={onNote} onClose={onClose} />
      ),
    },
  ];
  const remindSelected = () =>
    list.selection.length > 0
      ? setReminding(list.selection)
      : toast('请先选择要催缴的企业', { tone: 'warning' });
  return (
    <>
      <RecordList
        list={list}
        label="欠费企业"
        columns={arrearsColumns}
        filters={arrearsFilters}
        heading={<Summary totals={list.page?.summary} />}
        steps={steps}
        selectable={onRemind && selectable}
        toolbar={
          <>
            {onExport && (
              <DownloadButton fetchFile={() => onExport(list.filters)}>导出</DownloadButton>
            )}
            {onRemind && (
              <Button variant="primary" icon={<BellRing />} onClick={remindSelected}>
                批量催缴
              </Button>
            )}
          </>
        }
      />
      {onRemind && reminding && (
        <RemindDialog
          companies={reminding}
          family={list.query.family}
          onRemind={onRemind}
          onReminded={(ids) =>
            list.setSelection(list.selection.filter(({ id }) => !ids.includes(id)))
          }
          onClose={() => setReminding(undefined)}
        />
      )}
    </>
  );
}
