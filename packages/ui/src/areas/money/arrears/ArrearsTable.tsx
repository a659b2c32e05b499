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
} from '@biopark/domain';
import { BellRing } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { ListProps, SelectedRow } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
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
  const [noting, setNoting] = useState<CompanyArrears>();
  const [viewing, setViewing] = useState<CompanyArrears>();
  const [mayRemind, mayNote, mayView] = [onRemind, onNote, loadStatement].map(Boolean);

  const actions = useCallback(
    (row: CompanyArrears) => (
      <>
        {mayRemind && (
          <Button
            variant="link"
            disabled={row.overdueBills === 0}
            onClick={() => setReminding([{ id: row.id, label: row.companyName }])}
          >
            催缴
          </Button>
        )}
        {mayView && (
          <Button variant="link" onClick={() => setViewing(row)}>
            对账单
          </Button>
        )}
        {mayNote && (
          <Button variant="link" onClick={() => setNoting(row)}>
            备注
          </Button>
        )}
      </>
    ),
    [mayRemind, mayNote, mayView],
  );

  const remindSelected = () =>
    list.selection.length > 0
      ? setReminding(list.selection)
      : toast('请先选择要催缴的企业', { tone: 'warning' });

  return (
    <>
      <ListView
        list={list}
        label="欠费企业"
        columns={arrearsColumns}
        filters={arrearsFilters}
        heading={<Summary totals={list.page?.summary} />}
        actions={mayRemind || mayNote || mayView ? actions : undefined}
        selectable={mayRemind ? selectable : undefined}
        toolbar={
          <>
            {onExport && (
              <DownloadButton fetchFile={() => onExport(list.filters)}>导出</DownloadButton>
            )}
            {mayRemind && (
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
      {onNote && noting && (
        <Renewable record={noting} from={list}>
          {(company) => (
            <NoteDialog company={company} onSave={onNote} onClose={() => setNoting(undefined)} />
          )}
        </Renewable>
      )}
      {loadStatement && viewing && (
        <StatementDialog
          company={viewing}
          loadStatement={loadStatement}
          onExportStatement={onExportStatement}
          onClose={() => setViewing(undefined)}
        />
      )}
    </>
  );
}
