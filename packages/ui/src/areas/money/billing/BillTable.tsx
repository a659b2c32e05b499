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
} from '@biopark/domain';
import { Plus, Send, Trash2 } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import { SheetButtons, type SheetProps } from '../../../patterns/imports/SheetButtons.tsx';
import type { ListProps, Selectable } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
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
  /** Without it bills cannot be pushed. */
  onPush?(ids: string[]): Promise<PushOutcome>;
  /** Fetches a bill's ledger and history. Without it there is no 明细. */
  loadDetail?: LoadBillDetail;
  /** Fetches the notice of a bill that is owed under a contract. Without it there is no 通知单. */
  onDownloadNotice?(id: string): Promise<File>;
  /** Finds the company of a new bill, and lets an edit move a bill to another. */
  searchCompanies?: SearchOptions;
}

type Opened =
  { dialog: 'add'; bill?: undefined } | { dialog: 'edit' | 'detail' | 'payment'; bill: Bill };

const selectable: Selectable<Bill> = {
  labelOf: billLabel,
  whyNot({ family, canPush, state }) {
    if (family !== 'rent' || canPush) return null;
    return isSettledBillState(state) ? '账单已结清，无需推送' : '合同未通过审核，不能推送';
  },
};

const Action = ({ label, danger, run }: { label: string; danger?: boolean; run(): unknown }) => (
  <Button variant="link" danger={danger} onClick={() => void run()}>
    {label}
  </Button>
);

/**
 * One family's bills with filters and summary. Each action appears only when its callback is given.
 * After a write the host supplies the new `page`.
 */
export function BillTable(props: BillTableProps) {
  const { family, onAdd, onEdit, onPush, onDelete, onRecord, loadDetail, searchCompanies } = props;
  const title = `${billFamilies[family].label}账单`;
  const list = useListController(props);
  const [columns, filters] = useMemo(
    () => [billColumns(family), billFilters(family)] as const,
    [family],
  );
  const { deleteRow, deleteSelected } = useDeletion(list, props);
  const { pushRow, pushSelected, report } = usePush(list, onPush);
  const [opened, open] = useState<Opened>();
  const close = () => open(undefined);
  const fetchNotice = useStable(
    (id: string) => props.onDownloadNotice?.(id) ?? Promise.reject(new Error()),
  );
  const offered = [loadDetail, onRecord, onEdit, onPush, props.onDownloadNotice, onDelete].map(
    Boolean,
  );
  const [mayView, mayRecord, mayEdit, mayPush, mayPrint, mayDelete] = offered;

  const actions = useCallback(
    (bill: Bill) => {
      const row = { id: bill.id, label: billLabel(bill) };
      const owed = !isSettledBillState(bill.state);
      return (
        <>
          {mayView && <Action label="明细" run={() => open({ dialog: 'detail', bill })} />}
          {mayEdit && <Action label="编辑" run={() => open({ dialog: 'edit', bill })} />}
          {mayDelete && <Action label="删除" danger run={() => deleteRow(row)} />}
          {mayPrint && bill.contractNo && (
            <DownloadButton variant="link" icon={null} fetchFile={() => fetchNotice(bill.id)}>
              通知单
            </DownloadButton>
          )}
          {mayRecord && owed && (
            <Action label="收款" run={() => open({ dialog: 'payment', bill })} />
          )}
          {mayPush && bill.canPush && <Action label="推送" run={() => pushRow(row)} />}
        </>
      );
    },
    [mayView, mayRecord, mayEdit, mayPush, mayPrint, mayDelete, deleteRow, pushRow, fetchNotice],
  );

  return (
    <>
      <ListView
        list={list}
        label={title}
        columns={columns}
        filters={filters}
        heading={
          <BillSummary totals={list.page?.summary} variant={family === 'rent' ? 'rent' : 'fees'} />
        }
        actions={offered.includes(true) ? actions : undefined}
        selectable={mayDelete || mayPush ? selectable : undefined}
        toolbar={
          <>
            {mayDelete && (
              <Button icon={<Trash2 />} onClick={() => void deleteSelected()}>
                批量删除
              </Button>
            )}
            {mayPush && (
              <Button icon={<Send />} onClick={() => void pushSelected()}>
                批量推送
              </Button>
            )}
            {onAdd && (
              <Button icon={<Plus />} onClick={() => open({ dialog: 'add' })}>
                新增
              </Button>
            )}
            <SheetButtons {...props} subject={title} filters={list.filters} />
          </>
        }
      />
      {onAdd && opened?.dialog === 'add' && (
        <BillFormDialog
          family={family}
          bill={undefined}
          searchCompanies={searchCompanies}
          onSave={onAdd}
          onClose={close}
        />
      )}
      {onEdit && opened?.dialog === 'edit' && (
        <Renewable record={opened.bill} from={list}>
          {(bill) => (
            <BillFormDialog
              family={family}
              bill={bill}
              searchCompanies={searchCompanies}
              onSave={(draft) => onEdit({ ...draft, id: bill.id, version: bill.version })}
              onClose={close}
            />
          )}
        </Renewable>
      )}
      {onRecord && opened?.dialog === 'payment' && (
        <Renewable record={opened.bill} from={list}>
          {(bill) => (
            <BillPaymentDialog kind="payment" bill={bill} onRecord={onRecord} onClose={close} />
          )}
        </Renewable>
      )}
      {loadDetail && opened?.dialog === 'detail' && (
        <BillDetailDialog
          id={opened.bill.id}
          load={loadDetail}
          onRecord={onRecord}
          onReverse={props.onReverse}
          onClose={close}
        />
      )}
      {report}
    </>
  );
}
