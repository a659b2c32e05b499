import {
  describeExtras,
  groupDigits,
  reservationWords,
  slotHours,
  type MeetingEnding,
  type MeetingOption,
  type Reservation,
  type ReservationDetail,
} from '@biopark/domain';
import { useCallback, useState } from 'react';
import { useBookingActions, type BookingCallbacks } from '../bookings/useBookingActions.tsx';
import { Button } from '../primitives/Button.tsx';
import { Descriptions } from '../primitives/Descriptions.tsx';
import { Section } from '../primitives/Section.tsx';
import { onDemand } from '../state/onDemand.tsx';

const EndMeetingDialog = onDemand(
  async () => (await import('./EndMeetingDialog.tsx')).EndMeetingDialog,
);

/** What a host gives the calendar and the lists of reservations. */
export interface ReservationCallbacks extends BookingCallbacks<ReservationDetail> {
  /** Raises the bill. Without it there is no 结束会议. */
  onEnd?(ending: MeetingEnding): Promise<unknown>;
  /** What can be added when a meeting ends. @default only what was ordered */
  services?: readonly MeetingOption[];
}

const renderSubject = (meeting: Reservation) => (
  <Section title="会议信息">
    <Descriptions
      items={[
        { label: '会议主题', value: meeting.subject },
        { label: '会议室', value: `${meeting.placeName} ${meeting.title}` },
        { label: '参会人数', value: `${meeting.attendees} 人` },
        { label: '每小时费用', value: `${groupDigits(meeting.rate)} 元` },
        { label: '增值服务', value: describeExtras(meeting.extras) },
        {
          label: meeting.billId ? '费用（已出账）' : '预计费用',
          value: `${groupDigits(meeting.cost)} 元`,
        },
        ...(meeting.reserved
          ? [
              { label: '原预约时段', value: slotHours(meeting.reserved) },
              { label: '实际使用', value: slotHours(meeting) },
            ]
          : []),
      ]}
    />
  </Section>
);

/** A booking's actions, and 结束会议. */
export function useReservationActions(props: ReservationCallbacks) {
  const { onEnd, services = [] } = props;
  const [ending, setEnding] = useState<Reservation>();
  const mayEnd = onEnd !== undefined;
  const more = useCallback(
    (meeting: Reservation, variant: 'link' | 'primary') =>
      mayEnd &&
      meeting.canEnd && (
        <Button variant={variant} onClick={() => setEnding(meeting)}>
          结束会议
        </Button>
      ),
    [mayEnd],
  );
  const { actions, open, dialogs } = useBookingActions<Reservation, ReservationDetail>(props, {
    words: reservationWords,
    renderSubject,
    more,
  });
  return {
    actions,
    open,
    dialogs: (
      <>
        {dialogs}
        {ending && onEnd && (
          <EndMeetingDialog
            meeting={ending}
            services={services}
            onEnd={(real) => onEnd(real).then(() => open(null))}
            onClose={() => setEnding(undefined)}
          />
        )}
      </>
    ),
  };
}
