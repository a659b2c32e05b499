import {
  addDays,
  isCalendarDate,
  meetingDaysOf,
  type CalendarDate,
  type MeetingRoom,
} from '@biopark/domain/internal';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline } from '../../../foundation/primitives/layout.ts';
import { ListStrip } from '../../../patterns/list/listParts.tsx';
import type { MeetingCalendarView } from './calendarView.ts';

interface CalendarBarProps {
  view: MeetingCalendarView;
  today: CalendarDate;
  rooms: readonly MeetingRoom[];
  /** The week's room. */
  roomId: string;
  onChange(changes: MeetingCalendarView): void;
}

const Sized = styled.div`
  width: 148px;
`;

const modes = [
  { value: 'day', label: '按日' },
  { value: 'week', label: '按周' },
];

export function CalendarBar({ view, today, rooms, roomId, onChange }: CalendarBarProps) {
  const { chosen: date, days } = meetingDaysOf(view, today);
  const [typed, setTyped] = useState<string>();
  const unit = view.mode === 'week' ? '周' : '天';
  const places = new Map(
    rooms.map(({ placeId, placeName }) => [placeId, { value: placeId, label: placeName }]),
  );

  function type(text: string) {
    setTyped(isCalendarDate(text) ? undefined : text);
    if (isCalendarDate(text)) onChange({ date: text });
  }

  return (
    <ListStrip>
      <Inline>
        <Button
          aria-label={`前一${unit}`}
          icon={<ChevronLeft />}
          onClick={() => onChange({ date: addDays(date, -days) })}
        />
        <Sized>
          <DateInput
            aria-label="日期"
            value={typed ?? date}
            onValueChange={type}
            onBlur={() => setTyped(undefined)}
          />
        </Sized>
        <Button
          aria-label={`后一${unit}`}
          icon={<ChevronRight />}
          onClick={() => onChange({ date: addDays(date, days) })}
        />
        <Button onClick={() => onChange({ date: undefined })}>今天</Button>
      </Inline>
      <Inline>
        <RadioGroup
          aria-label="视图"
          options={modes}
          value={view.mode === 'week' ? 'week' : 'day'}
          onValueChange={(mode) => onChange({ mode: mode === 'week' ? mode : undefined })}
        />
        <Sized>
          {view.mode === 'week' ? (
            <Select
              aria-label="会议室"
              options={rooms.map(({ id, name }) => ({ value: id, label: name }))}
              value={roomId}
              onValueChange={(id) => onChange({ roomId: id })}
            />
          ) : (
            <Select
              aria-label="场地"
              emptyLabel="全部场地"
              options={[...places.values()]}
              value={view.placeId ?? ''}
              onValueChange={(placeId) => onChange({ placeId })}
            />
          )}
        </Sized>
      </Inline>
    </ListStrip>
  );
}
