import {
  billFamilies,
  isSettledBillState,
  type Bill,
  type BillDraft,
  type BillEdit,
  type BillFamily,
  type BillFilters,
  type BillPage,
  type BillQuery,
  type PushOutcome,
} from '@biopark/domain/internal';
import { Send } from 'lucide-react';
import { useMemo } from 'react';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { saveFetched } from '../../../patterns/files/DownloadButton.tsx';
import { sheetsOf, type SheetProps } from '../../../patterns/imports/SheetButtons.tsx';
import type { ListProps, Selectable } from '../../../patterns/list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import {
  addDialog,
  editStep,
  type RecordFormProps,
} from '../../../patterns/workflow/EditableList.tsx';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { billColumns, billFilters, billLabel } from './billColumns.tsx';
import { BillSummary } from './BillSummary.tsx';
import type { LedgerActions, LoadBillDetail } from './ledgerTypes.ts';
import { usePush } from './usePush.tsx';

const BillFormDialog = onDemand(async () => (await import('./BillFormDialog.tsx')).BillFormDialog);
const BillDetailDialog = onDemand(
  async () => (await import('./BillDetailDialog.tsx')).BillDetailDialog,
);
const BillPaymentDialog = onDemand(
  async () => (await import('./BillPaymentDialog.tsx')).BillPaymentDialog,
);

export interface BillTableProps
  extends ListProps<BillPage, BillQuery>, SheetProps<BillFilters>, DeletionProps, LedgerActions {
  /** Decides the columns, filters and form fields. */
  family: BillFamily;
  /** Without it there is no 新增. */
  onAdd?(draft: BillDraft): Promise<unknown>;
  /** Without it bills cannot be edited. */
  onEdit?(edit: BillEdit): Promise<unknown>;
  /** Without it bills cannot be pushed. A request that is sent again has the same key. */
  onPush?(ids: string[], options: { idempotencyKey?: string }): Promise<PushOutcome>;
  /** Fetches a bill's ledger and history. Without it there is no 明细. */
  loadDetail?: LoadBillDetail;
  /** Fetches the notice of a bill that is owed under a contract. Without it there is no 通知单. */
  onDownloadNotice?(id: string): Promise<File>;
  /** Finds the company of a new bill, and lets an edit move a bill to another. */
  searchCompanies?: SearchOptions;
}

const selectable: Selectable<Bill> = {
  labelOf: billLabel,
  whyNot({ family, canPush, state }) {
    if (family !== 'rent' || canPush) return null;
    return isSettledBillState(state) ? '账单已结清，无需推送' : '合同未通过审核，不能推送';
  },
};

/**
 * One family's bills with filters and summary. Each action appears only when its callback is given.
 * After a write the host supplies the new `page`.
 */
export function BillTable(props: BillTableProps) {
  const { family, onAdd, onEdit, onPush, onDelete, onRecord, loadDetail, onDownloadNotice } = props;
  const title = `${billFamilies[family].label}账单`;
  const list = useListController(props);
  const [columns, filters] = useMemo(
    () => [billColumns(family), billFilters(family)] as const,
    [family],
  );
  const { deleteStep, deleteButton } = useDeletion(props, list);
  const { pushRow, pushSelected, report } = usePush(list, onPush);
  const form = ({ record, onSubmit, onClose }: RecordFormProps<Bill, BillDraft>) => (
    <BillFormDialog
      family={family}
      bill={record}
      searchCompanies={props.searchCompanies}
      onSave={onSubmit}
      onClose={onClose}
    />
  );
  const steps: Actions<Bill> = [
    onEdit && editStep({ onEdit, form }),
    deleteStep(billLabel),
    onDownloadNotice && {
      label: '通知单',
      when: (bill) => bill.contractNo,
      run: ({ id }) => saveFetched(onDownloadNotice(id)),
    },
    onRecord && {
      label: '收款',
      when: (bill) => !isSettledBillState(bill.state),
      dialog: (bill, { onClose }) => (
        <BillPaymentDialog kind="payment" bill={bill} onRecord={onRecord} onClose={onClose} />
      ),
    },
    onPush && {
      label: '推送',
      when: (bill) => bill.canPush,
      run: (bill) => pushRow({ id: bill.id, label: billLabel(bill) }),
    },
  ];
  return (
    <>
      <RecordList
        list={list}
        label={title}
        columns={columns}
        filters={filters}
        heading={
          <BillSummary totals={list.page?.summary} variant={family === 'rent' ? 'rent' : 'fees'} />
        }
        steps={steps}
        detail={
          loadDetail && {
            label: '明细',
            loadDetail: async (id, { signal = new AbortController().signal }) =>
              (await loadDetail(id, { signal })).bill,
            render: ({ id, onClose }) => (
              <BillDetailDialog
                id={id}
                load={loadDetail}
                onRecord={onRecord}
                onReverse={props.onReverse}
                onClose={onClose}
              />
            ),
          }
        }
        selectable={(onDelete ?? onPush) && selectable}
        toolbar={
          <>
            {deleteButton}
            {onPush && (
              <Button icon={<Send />} onClick={() => void pushSelected()}>
                批量推送
              </Button>
            )}
          </>
        }
        adding={onAdd && { variant: 'default', dialog: addDialog({ onAdd, form }) }}
        sheets={{ ...sheetsOf(props), subject: title }}
      />
      {report}
    </>
  );
}
