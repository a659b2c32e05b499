import {
  describeExtras,
  groupDigits,
  reservationWords,
  slotHours,
  type MeetingAmendment,
  type MeetingEnding,
  type MeetingOption,
  type Reservation,
  type ReservationDetail,
} from '@biopark/domain/internal';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { bookingSteps, type BookingCallbacks } from '../../../patterns/bookings/bookingSteps.tsx';
import { withDetail, type Action } from '../../../patterns/workflow/action.ts';

const EndMeetingDialog = onDemand(
  async () => (await import('./EndMeetingDialog.tsx')).EndMeetingDialog,
);

/** What a host gives the calendar and the lists of reservations. */
export interface ReservationCallbacks extends BookingCallbacks<ReservationDetail> {
  /** Raises the bill. Without it there is no 结束会议. */
  onEnd?(ending: MeetingEnding): Promise<unknown>;
  /** Corrects an ended meeting and its bill. Without it there is no 更正结算. */
  onAmend?(amendment: MeetingAmendment): Promise<unknown>;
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
          label: meeting.billId
            ? '费用（已出账）'
            : meeting.reserved
              ? '费用（账单已删除）'
              : '预计费用',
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

/** A booking's actions, 结束会议 and 更正结算. */
export function reservationSteps(props: ReservationCallbacks) {
  const { loadDetail, onEnd, onAmend, services = [] } = props;
  const settling: Action<Reservation> = {
    label: ({ canEnd }) => (canEnd ? '结束会议' : '更正结算'),
    place: 'both',
    when: ({ canEnd, canAmend }) => (onEnd && canEnd) || (onAmend && canAmend),
    ...withDetail<Reservation, ReservationDetail>(loadDetail, (meeting, { onClose, finish }) => (
      <EndMeetingDialog
        meeting={meeting}
        services={services}
        reload={() => loadDetail(meeting.id, {})}
        onSettle={({ reason, ...real }) =>
          finish(reason ? onAmend?.({ ...real, reason }) : onEnd?.(real))
        }
        onClose={onClose}
      />
    )),
  };
  return bookingSteps<Reservation, ReservationDetail>(props, {
    words: reservationWords,
    renderSubject,
    more: [settling],
  });
}
