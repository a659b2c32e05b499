import { parkDate, type CalendarDate } from '@biopark/domain/internal';
import { lightFormat } from 'date-fns/lightFormat';
import { parseISO } from 'date-fns/parseISO';
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react';
import type { RefObject } from 'react';
import { DatePicker, type ReactDatePickerCustomHeaderProps } from 'react-datepicker';
import { styled } from 'styled-components';
import { Popover } from '../overlays/Popover.tsx';
import { Button } from '../primitives/Button.tsx';
import { useEnvironment } from '../theme/environment.ts';
import { visuallyHidden } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';
import { useWording } from '../theme/wording.tsx';
import { calendarLocale } from './calendarLocale.ts';

interface CalendarProps {
  anchor: RefObject<HTMLElement | null>;
  precision: 'day' | 'month';
  date: CalendarDate | undefined;
  min: CalendarDate | undefined;
  max: CalendarDate | undefined;
  onPick(date: CalendarDate | null): void;
  onClose(): void;
}

// The library's own sheet is global, so its classes are styled here instead.
const Sheet = styled.div`
  width: 252px;
  padding: 8px;
  text-align: center;
  [data-head] {
    display: flex;
    align-items: center;
    margin-bottom: 4px;
    strong {
      flex: 1;
      font-weight: 600;
    }
  }
  [data-foot] {
    margin-top: 8px;
    padding-top: 8px;
    border-top: 1px solid ${token.border};
  }
  .react-datepicker__aria-live,
  .react-datepicker__sr-only {
    ${visuallyHidden}
  }
  .react-datepicker__day-names,
  .react-datepicker__week,
  .react-datepicker__month-wrapper {
    display: flex;
    > * {
      flex: 1;
      margin: 2px;
      line-height: 30px;
    }
  }
  .react-datepicker__month-wrapper > * {
    margin: 6px;
  }
  .react-datepicker__day-name,
  .react-datepicker__day--outside-month {
    color: ${token.textMuted};
  }
  .react-datepicker__day,
  .react-datepicker__month-text {
    border-radius: ${token.radius};
    cursor: pointer;
    &:hover {
      background: ${token.surfaceHover};
    }
    &[data-today],
    &:has([data-today]) {
      box-shadow: inset 0 0 0 1px ${token.accent};
    }
    &[class*='--selected'] {
      background: ${token.accent};
      color: ${token.onAccent};
    }
    &[aria-disabled='true'] {
      opacity: 0.35;
      cursor: not-allowed;
    }
  }
`;

// The picker works in local Dates. Going through local fields both ways keeps the day in any zone.
const toLocal = (date: CalendarDate | undefined) => (date ? parseISO(date) : undefined);
const fromLocal = (date: Date) => lightFormat(date, 'yyyy-MM-dd');

function Head({
  date,
  byDay,
  decreaseYear,
  decreaseMonth,
  increaseMonth,
  increaseYear,
}: ReactDatePickerCustomHeaderProps & { byDay: boolean }) {
  const say = useWording();
  return (
    <div data-head>
      <Button variant="quiet" aria-label="上一年" icon={<ChevronsLeft />} onClick={decreaseYear} />
      {byDay && (
        <Button
          variant="quiet"
          aria-label="上个月"
          icon={<ChevronLeft />}
          onClick={decreaseMonth}
        />
      )}
      <strong>
        {say(byDay ? '{year}年{month}月' : '{year}年', {
          year: date.getFullYear(),
          month: date.getMonth() + 1,
        })}
      </strong>
      {byDay && (
        <Button
          variant="quiet"
          aria-label="下个月"
          icon={<ChevronRight />}
          onClick={increaseMonth}
        />
      )}
      <Button variant="quiet" aria-label="下一年" icon={<ChevronsRight />} onClick={increaseYear} />
    </div>
  );
}

export function Calendar({ anchor, precision, date, min, max, onPick, onClose }: CalendarProps) {
  const say = useWording();
  const today = parkDate(useEnvironment().now());
  return (
    <Popover anchor={anchor} placement="bottom start" modal={false} onClose={onClose}>
      {/* The focus stays in the input, so that typing and picking can be mixed. */}
      <Sheet onMouseDown={(event) => event.preventDefault()}>
        <DatePicker
          inline
          locale={calendarLocale(say)}
          showMonthYearPicker={precision === 'month'}
          selected={toLocal(date)}
          openToDate={toLocal(date ?? today)}
          minDate={toLocal(min)}
          maxDate={toLocal(max)}
          chooseDayAriaLabelPrefix={say('选择')}
          disabledDayAriaLabelPrefix={say('不可选')}
          monthAriaLabelPrefix={say('月份')}
          renderCustomHeader={(head) => <Head {...head} byDay={precision === 'day'} />}
          renderDayContents={(day, shown) => (
            <span data-today={fromLocal(shown) === today || undefined}>{day}</span>
          )}
          onChange={(picked: Date | null) => onPick(picked && fromLocal(picked))}
        />
        <div data-foot>
          <Button variant="link" onClick={() => onPick(null)}>
            清空
          </Button>
        </div>
      </Sheet>
    </Popover>
  );
}
