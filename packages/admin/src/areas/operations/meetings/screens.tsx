import type { MeetingOptionKind, Reservation } from '@biopark/domain/internal';
import {
  MeetingCalendar,
  MeetingOptionTable,
  MeetingRoomTable,
  ReservationList,
  TabStrip,
  type MeetingCalendarView,
  type ReservationCallbacks,
} from '@biopark/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { readQuery, writeQuery } from '../../../app/lists/queryInUrl.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useOpenedInUrl } from '../../../app/lists/useOpenedInUrl.ts';
import { useTabInUrl } from '../../../app/lists/useTabInUrl.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useApplicant } from '../../../app/session/useBookingApplicant.ts';
import { useInPark, useMay } from '../../../app/session/user.ts';

const viewNames = { mode: '', date: '', placeId: '', roomId: '' };

function useOptions(kind: MeetingOptionKind) {
  const { all } = useApi().meetingOptions[kind];
  return (
    useQuery({ queryKey: ['meetingOptions', kind], queryFn: ({ signal }) => all({ signal }) })
      .data ?? []
  );
}

function useReservationCallbacks(): ReservationCallbacks {
  const { reservations } = useApi();
  return {
    ...useOpenedInUrl(),
    loadDetail: reservations.detail,
    services: useOptions('service'),
    onCancel: reservations.cancel,
    ...(useMay('meetings.manage') && {
      onDecide: reservations.decide,
      onEnd: reservations.end,
      onAmend: reservations.amend,
    }),
  };
}

export function CalendarScreen() {
  const { reservations } = useApi();
  const [search, setSearch] = useSearchParams();
  const view = readQuery(search, viewNames) as MeetingCalendarView;
  const days = { mode: view.mode, date: view.date };
  const { data, error, isPlaceholderData, isFetching, refetch } = useQuery({
    queryKey: ['meetingSchedule', days],
    queryFn: ({ signal }) => reservations.schedule(days, { signal }),
    placeholderData: keepPreviousData,
  });
  return (
    <MeetingCalendar
      {...useReservationCallbacks()}
      {...useApplicant()}
      schedule={data}
      loading={isPlaceholderData}
      error={isFetching ? undefined : error}
      onReload={() => void refetch()}
      view={view}
      onViewChange={(next) => setSearch(writeQuery(search, viewNames, { ...next }))}
      loadSchedule={reservations.schedule}
      onReserve={useInPark() ? reservations.add : undefined}
    />
  );
}

function Reservations({ variant }: { variant: 'own' | 'audit' | 'usage' }) {
  const load = useApi().reservations[variant === 'audit' ? 'list' : variant];
  const destination = useDestination();
  const billOf = ({ applicantCompany, startTime }: Reservation) =>
    destination(
      `/bill/meetingRoom?${new URLSearchParams({ companyName: applicantCompany, day: startTime.slice(0, 10) })}`,
    );
  return (
    <ReservationList
      {...useList(`reservations/${variant}`, load, { searchValue: '', date: '', status: '' })}
      {...useReservationCallbacks()}
      variant={variant}
      billOf={useMay('bills.manage') ? billOf : undefined}
    />
  );
}

function Options({ kind }: { kind: MeetingOptionKind }) {
  const options = useApi().meetingOptions[kind];
  return (
    <MeetingOptionTable
      {...useList(`meetingOptions/${kind}`, options.list, { name: '' })}
      kind={kind}
      onAdd={options.add}
      onEdit={options.edit}
      onDelete={options.delete}
    />
  );
}

function Rooms() {
  const { meetingRooms } = useApi();
  return (
    <MeetingRoomTable
      {...useList('meetingRooms', meetingRooms.list, { name: '', placeId: '' })}
      places={useOptions('place')}
      facilities={useOptions('facility')}
      onAdd={meetingRooms.add}
      onEdit={meetingRooms.edit}
      onAvailableChange={meetingRooms.setAvailable}
      onDelete={meetingRooms.delete}
    />
  );
}

export const OwnMeetingsScreen = () => <Reservations variant="own" />;
export const AuditScreen = () => <Reservations variant="audit" />;
export const UsageScreen = () => <Reservations variant="usage" />;
export const FacilitiesScreen = () => <Options kind="facility" />;
export const ServicesScreen = () => <Options kind="service" />;

export function ManagementScreen() {
  const tabs = useTabInUrl([
    { id: 'rooms', label: '会议室' },
    { id: 'place', label: '场地' },
    { id: 'facility', label: '设施' },
    { id: 'service', label: '增值服务' },
  ]);
  return (
    <TabStrip label="管理内容" {...tabs}>
      {tabs.value === 'rooms' ? <Rooms /> : <Options key={tabs.value} kind={tabs.value} />}
    </TabStrip>
  );
}
