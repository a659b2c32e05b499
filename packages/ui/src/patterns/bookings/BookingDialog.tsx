import {
  slotChoiceOf,
  type Booking,
  type BookingHistory,
  type BookingWords,
} from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Descriptions } from '../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../foundation/primitives/layout.ts';
import { Section } from '../../foundation/primitives/Section.tsx';
import { RecordDialog, type RecordDialogProps } from '../workflow/RecordDialog.tsx';
import { Timeline } from '../workflow/Timeline.tsx';
import { BookingStatusTag } from './bookingParts.tsx';

export interface BookingDialogProps<Detail> extends Omit<
  RecordDialogProps<Detail>,
  'title' | 'render'
> {
  words: BookingWords;
  /** The sections on what was booked. */
  renderSubject(detail: Detail): ReactNode;
}

function timeFacts({ startTime, endTime }: Booking) {
  if (!startTime || !endTime) return [];
  const { date, from, to } = slotChoiceOf({ startTime, endTime });
  return [
    { label: '预约日期', value: date },
    { label: '开始时间', value: from },
    { label: '结束时间', value: to },
  ];
}

export const BookingDialog = <Detail extends Booking & BookingHistory>({
  words,
  renderSubject,
  ...dialog
}: BookingDialogProps<Detail>) => (
  <RecordDialog
    {...dialog}
    title="预约详情"
    render={(booking) => (
      <Stack>
        <div>
          <BookingStatusTag status={booking.status} words={words} />
        </div>
        {booking.reason && (
          <Alert tone={booking.status === 2 ? 'danger' : 'neutral'}>
            {words.statuses[booking.status].slice(1)}原因：{booking.reason}
          </Alert>
        )}
        {booking.warnings.map((warning) => (
          <Alert key={warning} tone="warning">
            {warning}
          </Alert>
        ))}
        {renderSubject(booking)}
        <Section title="申请人信息">
          <Descriptions
            items={[
              { label: '申请人', value: booking.contactName },
              { label: '申请企业', value: booking.applicantCompany },
              { label: '联系电话', value: booking.contactNum },
              ...timeFacts(booking),
              { label: '备注', value: booking.backup, wide: true },
            ]}
          />
        </Section>
        <Section title="办理记录">
          <Timeline entries={booking.timeline} />
        </Section>
      </Stack>
    )}
  />
);
