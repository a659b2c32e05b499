import type { Decision } from '@biopark/domain';
import { useCallback, useState, type ComponentType, type ReactNode } from 'react';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import { useStable } from '../../foundation/state/useStable.ts';
import type { Identified, ListQuery } from '../list/listTypes.ts';
import { ListView, type ListViewProps } from '../list/ListView.tsx';
import { useOpenedRecord, type OpenedRecordProps } from '../list/useOpenedRecord.ts';
import type { RecordDialogProps } from './RecordDialog.tsx';

const RejectDialog = onDemand(async () => (await import('./RejectDialog.tsx')).RejectDialog);
const RecordDialog = onDemand(
  async () =>
    (await import('./RecordDialog.tsx')).RecordDialog as ComponentType<RecordDialogProps<unknown>>,
) as <Detail>(props: RecordDialogProps<Detail>) => ReactNode;

/** What a host gives any review widget. */
export interface ReviewCallbacks<Detail> {
  /** Fetches the record that the reviewer opens. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<Detail>;
  /** Without it the queue is read-only. After it the host supplies the new `page`. */
  onDecide?(id: string, decision: Decision): Promise<unknown>;
}

/** What differs between one kind of reviewed record and another. Keep its identity. */
export interface ReviewKind<Row, Detail> {
  detailTitle: string;
  isPending(row: Row): boolean;
  /** Names the record in the confirmation. */
  labelOf(row: Row): string;
  renderDetail(detail: Detail): ReactNode;
  /** Repeated in the confirmation, for a reviewer who approves without opening the detail. */
  warningsOf?(detail: Detail): string[];
}

export interface ReviewListProps<Row, Detail, Query extends ListQuery>
  extends ListViewProps<Row, Query>, ReviewCallbacks<Detail>, OpenedRecordProps {
  /** How this kind of record is named and shown. */
  kind: ReviewKind<Row, Detail>;
}

/** The one review flow: a list whose pending rows can be opened, approved, or rejected with a reason. */
export function ReviewList<Row extends Identified, Detail extends Row, Query extends ListQuery>({
  kind,
  loadDetail,
  onDecide,
  actions,
  openedId,
  onOpenedIdChange,
  ...view
}: ReviewListProps<Row, Detail, Query>) {
  const { toast, confirm, attempt } = useFeedback();
  const [opened, open] = useOpenedRecord({ openedId, onOpenedIdChange });
  const [rejecting, setRejecting] = useState<Row>();
  const mayDecide = onDecide !== undefined;

  async function decide(row: Row, decision: Decision) {
    await onDecide?.(row.id, decision);
    open(null);
  }

  const approve = useStable((row: Row) =>
    attempt(async () => {
      const warnings = kind.warningsOf?.(await loadDetail(row.id, {})) ?? [];
      const detail = (
        <>
          {kind.labelOf(row)}
          {warnings.map((warning) => (
            <Alert key={warning} tone="warning">
              {warning}
            </Alert>
          ))}
        </>
      );
      if (!(await confirm({ message: '是否确认通过审核?', detail, cancelMessage: '已取消' })))
        return;
      await decide(row, { state: 1 });
      toast('审批成功');
    }),
  );

  const rowActions = useCallback(
    (row: Row) => (
      <>
        <Button variant="link" onClick={() => open(row.id)}>
          详情
        </Button>
        {mayDecide && kind.isPending(row) && (
          <>
            <Button variant="link" onClick={() => approve(row)}>
              通过
            </Button>
            <Button variant="link" danger onClick={() => setRejecting(row)}>
              驳回
            </Button>
          </>
        )}
        {actions?.(row)}
      </>
    ),
    [mayDecide, kind, open, approve, actions],
  );

  const detailActions = (detail: Detail) =>
    mayDecide &&
    kind.isPending(detail) && (
      <>
        <Button danger onClick={() => setRejecting(detail)}>
          驳回
        </Button>
        <Button variant="primary" onClick={() => approve(detail)}>
          通过
        </Button>
      </>
    );

  return (
    <>
      <ListView {...view} actions={rowActions} />
      {opened && (
        <RecordDialog
          key={opened}
          title={kind.detailTitle}
          load={(signal) => loadDetail(opened, { signal })}
          render={kind.renderDetail}
          actions={detailActions}
          onClose={() => open(null)}
        />
      )}
      {rejecting && (
        <RejectDialog
          subject={kind.labelOf(rejecting)}
          onReject={(reason) => decide(rejecting, { state: -1, reason })}
          onClose={() => setRejecting(undefined)}
        />
      )}
    </>
  );
}
