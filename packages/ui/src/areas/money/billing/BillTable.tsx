import {
  billFamilies,
  isSettledBillState,
  type Bill,
  type BillDraft,
  type BillEdit,
  type BillFamily,
  type BillFilters,
  type BillQuery,
  type PushOutcome,
} from '@biopark/domain/internal';
import { Send } from 'lucide-react';
import {
  forwardRef,
  useMemo,
  useState,
  type ForwardedRef,
  type ReactElement,
  type RefAttributes,
} from 'react';
import { useAllRegions } from '../../../foundation/host/regions.ts';
import { rootOf, type RootProps } from '../../../foundation/host/rootProps.ts';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { saveFetched } from '../../../patterns/files/DownloadButton.tsx';
import { sheetsOf, type SheetProps } from '../../../patterns/imports/SheetButtons.tsx';
import type { ListAdaptations } from '../../../patterns/list/adaptations.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import {
  addDialog,
  editDialog,
  type RecordFormProps,
} from '../../../patterns/workflow/EditableList.tsx';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { billFilters, billLabel } from './billColumns.tsx';
import {
  billOf,
  type BillActionId,
  type BillColumnId,
  type BillFilterName,
  type BillRow,
  type BillRowPage,
} from './billRow.ts';
import { BillSummary } from './BillSummary.tsx';
import type { AdjustmentActions, LedgerActions, LoadBillDetail } from './ledgerTypes.ts';
import { useBillColumns } from './useBillColumns.ts';
import { usePush } from './usePush.tsx';

const BillFormDialog = onDemand(async () => (await import('./BillFormDialog.tsx')).BillFormDialog);
const BillDetailDialog = onDemand(
  async () => (await import('./BillDetailDialog.tsx')).BillDetailDialog,
);
const BillPaymentDialog = onDemand(
  async () => (await import('./BillPaymentDialog.tsx')).BillPaymentDialog,
);

export interface BillTableProps<Row extends BillRow = Bill>
  extends
    ListProps<BillRowPage<Row>, BillQuery>,
    ListAdaptations<Row, BillColumnId, BillFilterName, BillActionId>,
    SheetProps<BillFilters>,
    DeletionProps,
    LedgerActions,
    AdjustmentActions,
    RootProps {
  /** Decides the columns, filters and form fields. */
  family: BillFamily;
  /** Without it there is no 新增. */
  onAdd?(draft: BillDraft): Promise<unknown>;
  /** Without it bills cannot be edited. */
  onEdit?(edit: BillEdit): Promise<unknown>;
  /** Without it bills cannot be pushed. A request that is sent again has the same key. No answer means that all went. */
  onPush?(
    ids: string[],
    options: { idempotencyKey?: string },
  ): Promise<Partial<PushOutcome> | void>;
  /** Fetches a bill's ledger and history. Without it there is no 明细. */
  loadDetail?: LoadBillDetail;
  /** Fetches the notice of a bill that is owed under a contract. Without it there is no 通知单. */
  onDownloadNotice?(id: string): Promise<File>;
  /** Finds the company of a new bill, and lets an edit move a bill to another. */
  searchCompanies?: SearchOptions;
}

function whyNotPushed({ family, canPush, state }: Bill) {
  if (family !== 'rent' || canPush) return null;
  return isSettledBillState(state) ? '账单已结清，无需推送' : '合同未通过审核，不能推送';
}

function Bills<Row extends BillRow>(props: BillTableProps<Row>, ref: ForwardedRef<HTMLDivElement>) {
  const { family, onAdd, onEdit, onPush, onDelete, onRecord, loadDetail, onDownloadNotice } = props;
  const title = `${billFamilies[family].label}账单`;
  const list = useListController(props);
  const columns = useBillColumns(family, list.page?.rows);
  const filters = billFilters(family, useAllRegions());
  const selectable = useMemo(
    () => ({
      labelOf: (row: Row) => billLabel(billOf(row, family)),
      whyNot: (row: Row) => whyNotPushed(billOf(row, family)),
    }),
    [family],
  );
  // While a page loads, the totals' place is kept only if the last page had any.
  const [summed, setSummed] = useState(true);
  if (list.page && summed !== Boolean(list.page.summary)) setSummed(!summed);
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
  const steps: Actions<Row> = [
    onEdit && {
      id: 'edit',
      label: '编辑',
      dialog: (row, dialog) => editDialog({ onEdit, form })(billOf(row, family), dialog),
    },
    deleteStep(selectable.labelOf),
    onDownloadNotice && {
      id: 'notice',
      label: '通知单',
      when: (bill) => bill.contractNo,
      run: ({ id }) => saveFetched(onDownloadNotice(id)),
    },
    onRecord && {
      id: 'payment',
      label: '收款',
      when: (bill) => !isSettledBillState(billOf(bill, family).state),
      dialog: (bill, { onClose }) => (
        <BillPaymentDialog
          kind="payment"
          bill={billOf(bill, family)}
          onRecord={onRecord}
          onClose={onClose}
        />
      ),
    },
    onPush && {
      id: 'push',
      label: '推送',
      when: (bill) => billOf(bill, family).canPush,
      run: (bill) => pushRow({ id: bill.id, label: selectable.labelOf(bill) }),
    },
  ];
  return (
    <>
      <RecordList
        {...rootOf(props)}
        rootRef={ref}
        adapt={props}
        list={list}
        label={title}
        columns={columns}
        filters={filters}
        heading={
          summed ? (
            <BillSummary
              totals={list.page?.summary}
              variant={family === 'rent' ? 'rent' : 'fees'}
            />
          ) : undefined
        }
        steps={steps}
        detail={
          loadDetail && {
            label: '明细',
            loadDetail: async (id, { signal = new AbortController().signal }) =>
              (await loadDetail(id, { signal })).bill as Row,
            render: ({ id, onClose }) => (
              <BillDetailDialog
                id={id}
                load={loadDetail}
                onRecord={onRecord}
                onReverse={props.onReverse}
                onAdjust={props.onAdjust}
                onReverseAdjustment={props.onReverseAdjustment}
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

/**
 * One family's bills with filters and summary. Each action appears only when its callback is given.
 * After a write the host supplies the new `page`.
 */
export const BillTable = forwardRef(Bills) as <Row extends BillRow = Bill>(
  props: BillTableProps<Row> & RefAttributes<HTMLDivElement>,
) => ReactElement;
