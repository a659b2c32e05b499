import {
  describeSlot,
  type Booking,
  type BookingHistory,
  type BookingWords,
  type Decision,
} from '@biopark/domain';
import { Fragment, useCallback, useState, type ComponentType, type ReactNode } from 'react';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Stack } from '../../foundation/primitives/layout.ts';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import { useStable } from '../../foundation/state/useStable.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../list/useOpenedRecord.ts';
import type { BookingDialogProps } from './BookingDialog.tsx';

const RejectDialog = onDemand(
  async () => (await import('../workflow/RejectDialog.tsx')).RejectDialog,
);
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

interface BookingLook<Row, Detail> {
  words: BookingWords;
  renderSubject(detail: Detail): ReactNode;
  /** A further button, for a row or for the dialog. Keep its identity. */
  more?(booking: Row, variant: 'link' | 'primary'): ReactNode;
}

export const labelOfBooking = ({ applicantCompany, title, startTime, endTime }: Booking): string =>
  [applicantCompany, title, startTime && endTime && describeSlot({ startTime, endTime })]
    .filter(Boolean)
    .join('，');

/** Opening, accepting, rejecting and cancelling: each row's buttons, and the dialogs they open. */
export function useBookingActions<Row extends Booking, Detail extends Row & BookingHistory>(
  props: BookingCallbacks<Detail>,
  { words, renderSubject, more }: BookingLook<Row, Detail>,
) {
  const { loadDetail, onDecide, onCancel } = props;
  const { toast, confirm, attempt } = useFeedback();
  const [openedId, open] = useOpenedRecord(props);
  const [rejecting, setRejecting] = useState<Row>();
  const [mayDecide, mayCancel] = [onDecide !== undefined, onCancel !== undefined];

  const accept = useStable((booking: Row) =>
    attempt(async () => {
      const { warnings } = await loadDetail(booking.id, {});
      const detail = (
        <Stack>
          {labelOfBooking(booking)}
          {warnings.length > 0 && <Alert tone="warning">{warnings.join('；')}</Alert>}
        </Stack>
      );
      if (!(await confirm({ message: `是否确认${words.accept}该预约?`, detail }))) return;
      await onDecide?.(booking.id, { state: 1 });
      toast(`已${words.accept}该预约`);
      open(null);
    }),
  );

  const cancel = useStable((booking: Row) =>
    attempt(async () => {
      const detail = labelOfBooking(booking);
      if (!(await confirm({ message: '是否确认取消该预约?', detail, danger: true }))) return;
      await onCancel?.(booking.id);
      toast('已取消该预约');
      open(null);
    }),
  );

  /** In the order of a row; a dialog's footer reverses it, to end on the main action. */
  const buttons = useCallback(
    (booking: Row, link?: 'link') =>
      mayDecide && booking.canDecide
        ? [
            <Button key="accept" variant={link ?? 'primary'} onClick={() => accept(booking)}>
              {words.accept}
            </Button>,
            <Button key="reject" variant={link} danger onClick={() => setRejecting(booking)}>
              {words.reject}
            </Button>,
          ]
        : [
            <Fragment key="more">{more?.(booking, link ?? 'primary')}</Fragment>,
            mayCancel && booking.canCancel && (
              <Button key="cancel" variant={link} danger onClick={() => cancel(booking)}>
                取消预约
              </Button>
            ),
          ],
    [mayDecide, mayCancel, words, more, accept, cancel],
  );

  const actions = useCallback(
    (booking: Row) => (
      <>
        <Button variant="link" onClick={() => open(booking.id)}>
          详情
        </Button>
        {buttons(booking, 'link')}
      </>
    ),
    [open, buttons],
  );

  const dialogs = (
    <>
      {openedId && (
        <BookingDialog
          key={openedId}
          words={words}
          load={(signal) => loadDetail(openedId, { signal })}
          renderSubject={renderSubject}
          actions={(booking) => buttons(booking).reverse()}
          onClose={() => open(null)}
        />
      )}
      {rejecting && (
        <RejectDialog
          verb={words.reject}
          subject={labelOfBooking(rejecting)}
          onReject={async (reason) => {
            await onDecide?.(rejecting.id, { state: -1, reason });
            open(null);
          }}
          onClose={() => setRejecting(undefined)}
        />
      )}
    </>
  );

  return { actions, dialogs, open };
}
