import {
  describeSlot,
  type Booking,
  type BookingHistory,
  type BookingWords,
  type Decision,
} from '@biopark/domain/internal';
import type { ComponentType, ReactNode } from 'react';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Stack } from '../../foundation/primitives/layout.ts';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import type { OpenedRecordProps } from '../list/useOpenedRecord.ts';
import type { Actions } from '../workflow/action.ts';
import { approval, rejection } from '../workflow/reviewSteps.tsx';
import { detailOf, type DetailView } from '../workflow/useActions.tsx';
import type { BookingDialogProps } from './BookingDialog.tsx';

const BookingDialog = onDemand(
  async () =>
    (await import('./BookingDialog.tsx')).BookingDialog as ComponentType<
      BookingDialogProps<unknown>
    >,
) as <Detail>(props: BookingDialogProps<Detail>) => ReactNode;

/** What a host gives any list of bookings. A row's `canDecide` and `canCancel` also govern its buttons. */
export interface BookingCallbacks<Detail> extends OpenedRecordProps {
  /** Fetches a booking with its timeline and warnings. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<Detail>;
  /** Without it nothing can be accepted or rejected. */
  onDecide?(id: string, decision: Decision): Promise<unknown>;
  /** Without it nothing can be cancelled. */
  onCancel?(id: string): Promise<unknown>;
}

export const labelOfBooking = ({ applicantCompany, title, startTime, endTime }: Booking): string =>
  [applicantCompany, title, startTime && endTime && describeSlot({ startTime, endTime })]
    .filter(Boolean)
    .join('，');

/** Opening, accepting, rejecting and cancelling a booking, for `useActions` or a `RecordList`. `more` stand before 取消预约. */
export function bookingSteps<Row extends Booking, Detail extends Row & BookingHistory>(
  callbacks: BookingCallbacks<Detail>,
  {
    words,
    renderSubject,
    more = [],
  }: { words: BookingWords; renderSubject(detail: Detail): ReactNode; more?: Actions<Row> },
): { steps: Actions<Row>; detail: DetailView<Row, Detail> } {
  const { loadDetail, onDecide, onCancel } = callbacks;
  const review = onDecide && {
    labelOf: labelOfBooking,
    when: (row: Row) => row.canDecide,
    onDecide,
  };
  return {
    detail: {
      ...detailOf(callbacks),
      render: (dialog) => <BookingDialog {...dialog} words={words} renderSubject={renderSubject} />,
    },
    steps: [
      review && {
        ...approval<Row>({
          ...review,
          warningsOf: async ({ id }) => (await loadDetail(id, {})).warnings,
        }),
        label: words.accept,
        async confirm(booking) {
          const { warnings } = await loadDetail(booking.id, {});
          const detail = (
            <Stack>
              {labelOfBooking(booking)}
              {warnings.length > 0 && <Alert tone="warning">{warnings.join('；')}</Alert>}
            </Stack>
          );
          return { message: `是否确认${words.accept}该预约?`, detail };
        },
        done: `已${words.accept}该预约`,
      },
      review && rejection<Row>(review, words.reject),
      ...more,
      onCancel && {
        label: '取消预约',
        danger: true,
        place: 'both',
        when: (row) => row.canCancel && !review?.when(row),
        confirm: (row) => ({
          message: '是否确认取消该预约?',
          detail: labelOfBooking(row),
          danger: true,
        }),
        run: ({ id }) => onCancel(id),
        done: '已取消该预约',
      },
    ],
  };
}
