import {
  slotChoiceOf,
  slotHours,
  type Booking,
  type BookingStatus,
  type BookingWords,
  type Option,
} from '@biopark/domain/internal';
import { Tag } from '../../foundation/primitives/Tag.tsx';
import { TwoLines } from '../../foundation/primitives/TwoLines.tsx';
import type { Tone } from '../../foundation/theme/mixins.ts';
import type { Column } from '../list/listTypes.ts';

export const statusTones: Record<BookingStatus, Tone> = {
  0: 'warning',
  1: 'success',
  2: 'danger',
  3: 'neutral',
  4: 'info',
  5: 'neutral',
};

export const BookingStatusTag = ({
  status,
  words,
}: {
  status: BookingStatus;
  words: BookingWords;
}) => <Tag tone={statusTones[status]}>{words.statuses[status] ?? '未知'}</Tag>;

export const statusOptions = (words: BookingWords, statuses: BookingStatus[]): Option[] =>
  statuses.map((status) => ({ value: String(status), label: words.statuses[status] }));

export const statusColumn = (words: BookingWords): Column<Booking> => ({
  id: 'status',
  header: '状态',
  cell: ({ status }) => <BookingStatusTag status={status} words={words} />,
});

export const applicantColumn: Column<Booking> = {
  id: 'applicantCompany',
  header: '申请企业',
  kind: 'prose',
  cell: (booking) => booking.applicantCompany,
};

export const slotColumn: Column<Booking> = {
  id: 'slot',
  sortBy: 'startTime',
  header: '预约时段',
  cell: ({ startTime, endTime }) =>
    startTime &&
    endTime && (
      <TwoLines
        first={slotChoiceOf({ startTime, endTime }).date}
        second={slotHours({ startTime, endTime })}
      />
    ),
};
