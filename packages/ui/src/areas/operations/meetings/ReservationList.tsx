import {
  groupDigits,
  reservationWords,
  type BookingWords,
  type Page,
  type Reservation,
  type ReservationQuery,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { TwoLines } from '../../../foundation/primitives/TwoLines.tsx';
import {
  applicantColumn,
  slotColumn,
  statusColumn,
  statusOptions,
} from '../../../patterns/bookings/bookingParts.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { reservationSteps, type ReservationCallbacks } from './reservationParts.tsx';

export interface ReservationListProps
  extends ListProps<Page<Reservation>, ReservationQuery>, ReservationCallbacks {
  /** An applicant's own, all of them for review, or those that have begun. */
  variant: 'own' | 'audit' | 'usage';
  /** Where an ended meeting's bill is. Without it the cost is plain text. */
  billOf?(meeting: Reservation): Destination;
}

const labels = { own: '会议记录', audit: '会议室预约列表', usage: '使用记录' };
const usageWords: BookingWords = {
  ...reservationWords,
  statuses: { ...reservationWords.statuses, 1: '待结算' },
};

function columnsFor({
  variant,
  billOf,
}: Pick<ReservationListProps, 'variant' | 'billOf'>): Column<Reservation>[] {
  const costOf = (meeting: Reservation) =>
    billOf && meeting.billId ? (
      <TextLink to={billOf(meeting)} title="查看账单">
        {groupDigits(meeting.cost)}
      </TextLink>
    ) : (
      groupDigits(meeting.cost)
    );
  return [
    {
      id: 'subject',
      header: '会议主题',
      kind: 'prose',
      cell: (meeting) => <TwoLines first={meeting.subject} second={`${meeting.attendees} 人`} />,
    },
    {
      id: 'room',
      sortBy: 'title',
      header: '会议室',
      cell: (meeting) => <TwoLines first={meeting.title} second={meeting.placeName} />,
    },
    variant === 'own'
      ? { id: 'contactName', header: '申请人', cell: (meeting) => meeting.contactName }
      : applicantColumn,
    { ...slotColumn, header: '时段' },
    statusColumn(variant === 'usage' ? usageWords : reservationWords),
    { id: 'cost', header: '费用（元）', kind: 'number', cell: costOf },
  ];
}

const filtersFor = (variant: ReservationListProps['variant']): FilterField<ReservationQuery>[] => [
  { kind: 'text', name: 'searchValue', label: variant === 'own' ? '关键字' : '主题、会议室或企业' },
  { kind: 'date', name: 'date', label: '会议日期', allowFuture: true },
  {
    kind: 'select',
    name: 'status',
    label: '状态',
    options:
      variant === 'usage'
        ? statusOptions(usageWords, [1, 4])
        : statusOptions(reservationWords, [0, 1, 2, 3, 4, 5]),
  },
];

/** Reservations of meeting rooms, to follow and cancel, to review, or to end and bill. */
export function ReservationList(props: ReservationListProps) {
  const { variant, billOf } = props;
  const list = useListController(props);
  const columns = useMemo(() => columnsFor({ variant, billOf }), [variant, billOf]);
  return (
    <RecordList
      {...reservationSteps(props)}
      list={list}
      label={labels[variant]}
      columns={columns}
      filters={filtersFor(variant)}
    />
  );
}
