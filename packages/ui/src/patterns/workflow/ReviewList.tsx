import type { Decision } from '@biopark/domain/internal';
import {
  forwardRef,
  type ComponentType,
  type ForwardedRef,
  type ReactElement,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import type { Identified, ListQuery } from '../list/listTypes.ts';
import type { ListViewProps } from '../list/ListView.tsx';
import type { OpenedRecordProps } from '../list/useOpenedRecord.ts';
import type { RecordDialogProps } from './RecordDialog.tsx';
import { RecordList, type RecordListProps } from './RecordList.tsx';
import { approval, rejection } from './reviewSteps.tsx';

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

/** What differs between one kind of reviewed record and another. */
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
export const ReviewList = forwardRef(function ReviewList<
  Row extends Identified,
  Detail extends Row,
  Query extends ListQuery,
>(props: ReviewListProps<Row, Detail, Query>, ref: ForwardedRef<HTMLDivElement>) {
  return <ReviewedRecords {...props} rootRef={ref} />;
}) as <Row extends Identified, Detail extends Row, Query extends ListQuery>(
  props: ReviewListProps<Row, Detail, Query> & RefAttributes<HTMLDivElement>,
) => ReactElement;

/** `ReviewList` for this package's widgets, which add steps of their own. */
export function ReviewedRecords<
  Row extends Identified,
  Detail extends Row,
  Query extends ListQuery,
>({
  kind,
  loadDetail,
  onDecide,
  steps = [],
  openedId,
  onOpenedIdChange,
  ...view
}: ReviewListProps<Row, Detail, Query> & Omit<RecordListProps<Row, Detail, Query>, 'detail'>) {
  const review = onDecide && { labelOf: kind.labelOf, when: kind.isPending, onDecide };
  const warningsOf = async ({ id }: Row) => kind.warningsOf?.(await loadDetail(id, {})) ?? [];
  return (
    <RecordList
      {...view}
      steps={[review && approval({ ...review, warningsOf }), review && rejection(review), ...steps]}
      detail={{
        openedId,
        onOpenedIdChange,
        loadDetail,
        render: (dialog) => (
          <RecordDialog {...dialog} title={kind.detailTitle} render={kind.renderDetail} />
        ),
      }}
    />
  );
}
