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
} from '@biopark/domain';
import { Send, Trash2 } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { saveFile } from '../../../patterns/files/saveFile.ts';
import { SheetButtons, type SheetProps } from '../../../patterns/imports/SheetButtons.tsx';
import type { ListProps, SelectedRow } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useDeletion } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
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
  const [opened, setOpened] = useState<ContractBillGroup>();
  const [assigning, setAssigning] = useState<ContractBillGroup>();
  const [choosing, setChoosing] = useState<{ action: PeriodAction; contracts: SelectedRow[] }>();
  const [report, setReport] = useState<PushOutcome>();
  const mayPush = onPush !== undefined;
  const [mayExport, mayAssign] = [onDownloadNotices !== undefined, payees !== undefined];

  const { deleteSelected } = useDeletion(
    {
      ...list,
      selection: list.selection.map((row) => ({ ...row, label: `${row.label} 的全部未收款账单` })),
      // The outcome names bills and not rows, so no row can stay ticked.
      setSelection: () => list.setSelection([]),
    },
    { onDelete, onRestore },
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

  const actions = useCallback(
    (row: ContractBillGroup) => {
      const contracts = [{ id: row.id, label: contractLabel(row) }];
      return (
        <>
          <Button variant="link" onClick={() => setOpened(row)}>
            明细
          </Button>
          {mayExport && (
            <Button variant="link" onClick={() => setChoosing({ action: 'export', contracts })}>
              导出通知单
            </Button>
          )}
          {mayAssign && (
            <Button variant="link" onClick={() => setAssigning(row)}>
              修改收款账户
            </Button>
          )}
          {mayPush && row.canPush && (
            <Button variant="link" onClick={() => setChoosing({ action: 'push', contracts })}>
              推送
            </Button>
          )}
        </>
      );
    },
    [mayPush, mayExport, mayAssign],
  );

  const pushable = list.selection.length > 0 || list.page?.rows.some(({ canPush }) => canPush);
  return (
    <>
      <ListView
        list={list}
        label="合同账单列表"
        columns={contractBillColumns}
        filters={filters}
        actions={actions}
        selectable={mayPush || onDelete ? pushableContracts : undefined}
        toolbar={
          <>
            {mayPush && pushable && (
              <Button icon={<Send />} onClick={pushSelected}>
                批量推送
              </Button>
            )}
            {onDelete && (
              <Button icon={<Trash2 />} onClick={() => void deleteSelected()}>
                批量删除
              </Button>
            )}
            <SheetButtons
              subject="租金账单"
              filters={list.filters}
              onImport={props.onImport}
              onExport={props.onExport}
              onDownloadTemplate={props.onDownloadTemplate}
            />
          </>
        }
      />
      {opened && (
        <ContractBillsDialog
          title={`账单明细：${contractLabel(opened)}`}
          accountNo={opened.accountNo}
          load={(signal) => loadBills(opened.contractNo, { signal })}
          onDownloadNotice={props.onDownloadNotice}
          onClose={() => setOpened(undefined)}
        />
      )}
      {payees && assigning && (
        <ContractPayeeDialog
          {...payees}
          contract={assigning}
          onClose={() => setAssigning(undefined)}
        />
      )}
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
