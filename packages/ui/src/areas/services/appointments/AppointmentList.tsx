import type { Appointment, AppointmentHistory, AppointmentQuery } from '@biopark/domain/internal';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Action, Actions } from '../../../patterns/workflow/action.ts';
import { AuditTabs } from '../../../patterns/workflow/AuditTabs.tsx';
import { ReviewedRecords, type ReviewKind } from '../../../patterns/workflow/ReviewList.tsx';
import type { AddDialogProps, AppointmentsProps } from './appointmentProps.ts';

interface AppointmentListProps<Row, Draft> extends AppointmentsProps<Row, Draft> {
  label: string;
  kind: ReviewKind<Row, Row & AppointmentHistory>;
  /** By `checkState`. */
  tabColumns: Record<1 | 2, readonly Column<Row>[]>;
  /** The kind's own. */
  steps?: Actions<Row>;
  renderAddDialog(props: AddDialogProps<Draft>): ReactNode;
}

const ownFilters: FilterField<AppointmentQuery>[] = [
  { kind: 'text', name: 'tel', label: '联系电话' },
  { kind: 'date', name: 'screenDate', label: '提交日期' },
  { kind: 'date', name: 'appointmentDate', label: '预约日期', allowFuture: true },
];

const staffFilters: FilterField<AppointmentQuery>[] = [
  { kind: 'text', name: 'companyName', label: '企业名称', clears: 'companyId' },
  ...ownFilters,
];

export const appointmentReview = {
  isPending: (row: Appointment) => row.isCheck === 0 && !row.cancelTime,
  warningsOf: (detail: AppointmentHistory) => detail.warnings,
};

/** The tabs, filters, review, cancellation and export that both kinds of appointment share. */
export function AppointmentList<Row extends Appointment, Draft>({
  label,
  kind,
  tabColumns,
  steps = [],
  renderAddDialog,
  pendingCount,
  ownCompany,
  searchCompanies,
  defaultContact = { contacts: '', tel: '' },
  loadDetail,
  onDecide,
  onAdd,
  onCancel,
  onExport,
  ...listProps
}: AppointmentListProps<Row, Draft>) {
  const list = useListController(listProps);
  const [adding, setAdding] = useState(false);
  const tab = list.query.checkState === 2 ? 2 : 1;
  const cancel: Action<Row> | undefined = onCancel && {
    id: 'cancel',
    label: '取消预约',
    danger: true,
    when: (row) => row.cancellable,
    confirm: (row) => ({ message: '确定取消该预约？', detail: kind.labelOf(row), danger: true }),
    run: ({ id }) => onCancel(id),
    done: '预约已取消',
  };

  /** The user's own company, or the one whose appointments are in view. */
  function presetCompany() {
    if (ownCompany) return { value: ownCompany.id, label: ownCompany.name };
    const { companyId, companyName } = list.query;
    const name = list.page?.rows[0]?.companyName ?? companyName;
    return companyId && name ? { value: companyId, label: name } : null;
  }

  async function add(draft: Draft) {
    await onAdd?.(draft);
    // The new row must be in view, or people submit it again.
    list.filter({ checkState: 1, tel: '', screenDate: '', appointmentDate: '' });
  }

  const toolbar = (
    <>
      {onExport && (
        <DownloadButton fetchFile={() => onExport(list.filters)}>导出全部</DownloadButton>
      )}
      {onAdd && (
        <Button variant="primary" icon={<Plus />} onClick={() => setAdding(true)}>
          新增
        </Button>
      )}
    </>
  );

  // The dialog stays outside the tabs, which render their children twice.
  return (
    <>
      <AuditTabs
        variant="progress"
        value={tab}
        counts={{ 1: pendingCount }}
        onValueChange={(code) => list.filter({ checkState: code === 2 ? 2 : 1 })}
      >
        <ReviewedRecords
          adapt={listProps}
          list={list}
          label={label}
          kind={kind}
          columns={tabColumns[tab]}
          filters={ownCompany ? ownFilters : staffFilters}
          toolbar={toolbar}
          steps={[...steps, cancel]}
          loadDetail={loadDetail}
          onDecide={onDecide}
        />
      </AuditTabs>
      {adding &&
        renderAddDialog({
          initial: { company: presetCompany(), ...defaultContact },
          searchCompanies: ownCompany ? undefined : searchCompanies,
          onAdd: add,
          onClose: () => setAdding(false),
        })}
    </>
  );
}
