import type {
  BatchOutcome,
  BillPeriodKey,
  ContractBill,
  ContractBillChoice,
  ContractBillGroup,
  ContractFilters,
  ContractPushOutcome,
  ContractQuery,
  Page,
  PushOutcome,
} from '@biopark/domain/internal';
import { Send } from 'lucide-react';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { saveFile } from '../../../patterns/files/saveFile.ts';
import { sheetsOf, type SheetProps } from '../../../patterns/imports/SheetButtons.tsx';
import type { ListProps, SelectedRow } from '../../../patterns/list/listTypes.ts';
import { useDeletion } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { contractBillColumns, pushableContracts } from './contractBillColumns.tsx';
import { contractFilters, contractLabel } from './contractParts.tsx';
import type { PayeeAssignment } from './ContractPayeeDialog.tsx';
import type { PeriodAction } from './PeriodKeysDialog.tsx';

const PeriodKeysDialog = onDemand(
  async () => (await import('./PeriodKeysDialog.tsx')).PeriodKeysDialog,
);
const ContractBillsDialog = onDemand(
  async () => (await import('./ContractBillsDialog.tsx')).ContractBillsDialog,
);
const ContractPayeeDialog = onDemand(
  async () => (await import('./ContractPayeeDialog.tsx')).ContractPayeeDialog,
);
const PushReportDialog = onDemand(
  async () => (await import('../billing/PushReportDialog.tsx')).PushReportDialog,
);

export interface ContractBillTableProps
  extends ListProps<Page<ContractBillGroup>, ContractQuery>, SheetProps<ContractFilters> {
  /** Gives one contract's bills, for 明细. */
  loadBills(contractNo: string, options: { signal?: AbortSignal }): Promise<ContractBill[]>;
  /** Without it nothing can be pushed. */
  onPush?(choice: ContractBillChoice): Promise<ContractPushOutcome>;
  /** Gives one bill's notice. Without it 明细 offers none. */
  onDownloadNotice?(billId: string): Promise<File>;
  /** Gives a zip of notices. Without it there is no 导出通知单. */
  onDownloadNotices?(choice: ContractBillChoice): Promise<File>;
  /** Without it there is no 修改收款账户. */
  payees?: PayeeAssignment;
  /** Deletes the unpaid bills of contracts, and answers with the bills' ids. @default no 批量删除 */
  onDelete?(contractNos: string[]): Promise<BatchOutcome>;
  /** With it the toast after a deletion offers 撤销. */
  onRestore?(billIds: string[]): Promise<BatchOutcome>;
}

const filters = contractFilters('账期');

/** Rent bills, a row for each contract. Each action appears only when its callback is given. */
export function ContractBillTable(props: ContractBillTableProps) {
  const { loadBills, onPush, onDownloadNotices, payees, onDelete, onRestore } = props;
  const { toast } = useFeedback();
  const list = useListController(props);
  const [choosing, setChoosing] = useState<{ action: PeriodAction; contracts: SelectedRow[] }>();
  const [report, setReport] = useState<PushOutcome>();

  const { deleteButton } = useDeletion(
    { onDelete, onRestore },
    {
      ...list,
      selection: list.selection.map((row) => ({ ...row, label: `${row.label} 的全部未收款账单` })),
      // The outcome names bills and not rows, so no row can stay ticked.
      setSelection: () => list.setSelection([]),
    },
  );

  async function act(action: PeriodAction, contracts: SelectedRow[], periodKeys: BillPeriodKey[]) {
    const choice = { contractNos: contracts.map(({ id }) => id), periodKeys };
    if (action === 'export') {
      const zip = await onDownloadNotices?.(choice);
      return zip && saveFile(zip, zip.name);
    }
    const outcome = await onPush?.(choice);
    const showReport = () => setReport(outcome);
    if (outcome?.companies.some(({ reasons }) => reasons.length > 0)) showReport();
    else {
      toast(action === 'push' ? '推送成功' : '批量推送成功', {
        action: { label: '查看结果', run: showReport },
      });
    }
    for (const warning of outcome?.warnings ?? []) toast(warning, { tone: 'warning' });
    if (action === 'batchPush') list.setSelection([]);
  }

  const pushSelected = () =>
    list.selection.length > 0
      ? setChoosing({ action: 'batchPush', contracts: list.selection })
      : toast('请先选择要推送的项', { tone: 'warning' });

  const choose = (action: PeriodAction) => (row: ContractBillGroup) =>
    setChoosing({ action, contracts: [{ id: row.id, label: contractLabel(row) }] });
  const steps: Actions<ContractBillGroup> = [
    {
      label: '明细',
      dialog: (row, { onClose }) => (
        <ContractBillsDialog
          title={`账单明细：${contractLabel(row)}`}
          accountNo={row.accountNo}
          load={(signal) => loadBills(row.contractNo, { signal })}
          onDownloadNotice={props.onDownloadNotice}
          onClose={onClose}
        />
      ),
    },
    onDownloadNotices && { label: '导出通知单', run: choose('export') },
    payees && {
      label: '修改收款账户',
      dialog: (row, { onClose }) => (
        <ContractPayeeDialog {...payees} contract={row} onClose={onClose} />
      ),
    },
    onPush && { label: '推送', when: (row) => row.canPush, run: choose('push') },
  ];

  const pushable = list.selection.length > 0 || list.page?.rows.some(({ canPush }) => canPush);
  return (
    <>
      <RecordList
        list={list}
        label="合同账单列表"
        columns={contractBillColumns}
        filters={filters}
        steps={steps}
        selectable={onPush || onDelete ? pushableContracts : undefined}
        sheets={{ ...sheetsOf(props), subject: '租金账单' }}
        toolbar={
          <>
            {onPush && pushable && (
              <Button icon={<Send />} onClick={pushSelected}>
                批量推送
              </Button>
            )}
            {deleteButton}
          </>
        }
      />
      {choosing && (
        <PeriodKeysDialog
          {...choosing}
          onSubmit={(keys) => act(choosing.action, choosing.contracts, keys)}
          onClose={() => setChoosing(undefined)}
        />
      )}
      {report && <PushReportDialog outcome={report} onClose={() => setReport(undefined)} />}
    </>
  );
}
