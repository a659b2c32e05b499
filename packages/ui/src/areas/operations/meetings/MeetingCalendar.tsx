import {
  addDays,
  meetingDaysOf,
  parkDate,
  weekdayName,
  type BookingSlot,
  type CalendarDate,
  type MeetingRoom,
  type MeetingSchedule,
  type NewReservation,
  type SlotChoice,
} from '@biopark/domain/internal';
import { useId, useState } from 'react';
import { styled } from 'styled-components';
import { Inline, Spread } from '../../../foundation/primitives/layout.ts';
import { StateView } from '../../../foundation/primitives/StateView.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useControlled } from '../../../foundation/state/useControlled.ts';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import type { BookingApplicantProps } from '../../../patterns/bookings/applicant.ts';
import { whereToFill } from '../../../patterns/form/EmptyListNotice.tsx';
import { ListCard, ListFrame, ListPlaceholder } from '../../../patterns/list/listParts.tsx';
import { useActions } from '../../../patterns/workflow/useActions.tsx';
import { CalendarBar } from './CalendarBar.tsx';
import type { MeetingCalendarView } from './calendarView.ts';
import type { Lane } from './gridCells.ts';
import { Swatch } from './gridParts.ts';
import { reservationSteps, type ReservationCallbacks } from './reservationParts.tsx';
import { SlotGrid } from './SlotGrid.tsx';

const ReserveDialog = onDemand(async () => (await import('./ReserveDialog.tsx')).ReserveDialog);

export interface MeetingCalendarProps extends ReservationCallbacks, BookingApplicantProps {
  /** For the view's `mode` and `date`. Undefined until the first answer. */
  schedule: MeetingSchedule | undefined;
  /** The old schedule stays in view while a new one loads. @default false */
  loading?: boolean;
  /** Shown in place of the grid, with 重试. @default none */
  error?: unknown;
  /** Asks for the same days again. */
  onReload?(): void;
  /** The days and rooms in view. @default left to the widget, which starts on today */
  view?: MeetingCalendarView;
  /** After it the host supplies the new `schedule`. */
  onViewChange?(view: MeetingCalendarView): void;
  /** Fetches the schedule of a date that is chosen in the form. */
  loadSchedule(
    query: { date: CalendarDate },
    options: { signal?: AbortSignal },
  ): Promise<MeetingSchedule>;
  /** Takes a new reservation. Without it the calendar is only read. */
  onReserve?(reservation: NewReservation): Promise<unknown>;
}

const Notes = styled(Spread)`
  flex: none;
  padding: 0 16px 10px;
  color: ${token.textMuted};
  font-size: 12px;

  ${NARROW} {
    > span > span {
      display: none;
    }
  }
`;

const TODAY: MeetingCalendarView = {};

const dayLane = (room: MeetingRoom, date: CalendarDate): Lane => ({
  room,
  date,
  title: room.name,
  remark: `${room.capacity} 人 · ${Number(room.rate)} 元/小时`,
});

const weekLanes = (room: MeetingRoom, monday: CalendarDate, today: CalendarDate): Lane[] =>
  Array.from({ length: 7 }, (_, day) => {
    const date = addDays(monday, day);
    return { room, date, title: weekdayName(date), remark: date.slice(5), current: date === today };
  });

/** The free and taken half hours of every room on a day, or of one room over a week. */
export function MeetingCalendar(props: MeetingCalendarProps) {
  const { schedule, loading = false, error, onReload, loadSchedule, onReserve } = props;
  const hintId = useId();
  const today = parkDate(useEnvironment().now());
  const [view, setView] = useControlled(props.view, TODAY, props.onViewChange);
  const [picked, setPicked] = useState<{ room: MeetingRoom; choice: SlotChoice }>();
  const { steps, detail } = reservationSteps(props);
  const { open, dialogs } = useActions(steps, { detail });

  const { first: date } = meetingDaysOf(view, today);
  const rooms = schedule?.rooms ?? [];
  const inPlace = rooms.filter(({ placeId }) => !view.placeId || placeId === view.placeId);
  const weekRoom = rooms.find(({ id }) => id === view.roomId) ?? inPlace[0];
  const isWeek = view.mode === 'week';
  const lanes =
    isWeek && weekRoom
      ? weekLanes(weekRoom, date, today)
      : inPlace.map((room) => dayLane(room, date));

  const takenIn =
    (room: MeetingRoom) =>
    async (day: CalendarDate, signal: AbortSignal): Promise<BookingSlot[]> =>
      (await loadSchedule({ date: day }, { signal })).busy.filter(
        ({ roomId }) => roomId === room.id,
      );

  function grid() {
    if (error || !schedule)
      return <ListPlaceholder list={{ page: undefined, error, reload: onReload }} />;
    if (lanes.length === 0)
      return (
        <StateView
          state="empty"
          description={rooms.length === 0 ? whereToFill('meetingRooms') : '没有开放预约的会议室'}
        />
      );
    const label = isWeek
      ? `${weekRoom?.name} ${date} 起的一周`
      : `${date} ${weekdayName(date)}的会议室`;
    return (
      <SlotGrid
        label={label}
        describedBy={hintId}
        lanes={lanes}
        busy={schedule.busy}
        loading={loading}
        onPick={(room, choice) => setPicked({ room, choice })}
        onOpen={open}
      />
    );
  }

  return (
    <ListFrame>
      <ListCard>
        <CalendarBar
          view={view}
          today={today}
          rooms={rooms}
          roomId={weekRoom?.id ?? ''}
          onChange={(changes) => setView({ ...view, ...changes })}
        />
        <Notes>
          <span id={hintId}>
            {!isWeek && `${weekdayName(date)}。`}
            {onReserve && (
              <>
                点击空闲时段即可预约
                <span>，拖动可选多格；键盘用方向键移动，Shift + ↑↓ 多选，回车确定</span>
              </>
            )}
          </span>
          <Inline>
            <Swatch>空闲</Swatch>
            <Swatch data-tone="warning">待审核</Swatch>
            <Swatch data-tone="success">已通过</Swatch>
            <Swatch data-tone="neutral">已占用</Swatch>
            <Swatch data-closed>不可预约</Swatch>
          </Inline>
        </Notes>
        {grid()}
      </ListCard>
      {picked && onReserve && (
        <ReserveDialog
          {...picked}
          applicant={props.applicant}
          searchCompanies={props.searchCompanies}
          services={schedule?.services ?? []}
          loadTaken={takenIn(picked.room)}
          onReserve={onReserve}
          onClose={() => setPicked(undefined)}
        />
      )}
      {dialogs}
    </ListFrame>
  );
}
