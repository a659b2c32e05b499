import {
  monthOfDay,
  parseDate,
  parseMonth,
  type CalendarDate,
  type Reading,
} from '@biopark/domain/internal';
import { CalendarDays } from 'lucide-react';
import { forwardRef, useImperativeHandle, useRef, useState, type KeyboardEvent } from 'react';
import { rootOf, withoutRoot, type RootProps } from '../host/rootProps.ts';
import { onDemand } from '../state/onDemand.tsx';
import type { ControlProps } from './control.ts';
import { TextInput } from './TextInput.tsx';

const Calendar = onDemand(async () => (await import('./Calendar.tsx')).Calendar);

export type DatePrecision = 'day' | 'month';

export interface DateInputProps extends RootProps, ControlProps<string> {
  /** A day is `2026-03-01`, a month `2026.03`. @default 'day' */
  precision?: DatePrecision;
  /** The earliest day that the calendar offers. @default no limit */
  min?: CalendarDate;
  /** The latest day that the calendar offers. @default no limit */
  max?: CalendarDate;
  /** @default '选择日期' or '选择月份' */
  placeholder?: string;
}

const precisions = {
  day: { parse: parseDate, format: (date: CalendarDate) => date, placeholder: '选择日期' },
  month: {
    parse: parseMonth,
    format: monthOfDay,
    placeholder: '选择月份',
  },
};

/** Typed text in the input's own spelling, or what is wrong with it. */
export function readDateText(text: string, precision: DatePrecision): Reading<string> {
  const { parse, format } = precisions[precision];
  const reading = parse(text);
  return reading.value === undefined ? reading : { value: format(reading.value) };
}

/** A date that can be typed in any usual spelling or picked. Unreadable text is kept as typed. */
export const DateInput = forwardRef<HTMLInputElement, DateInputProps>(function DateInput(
  { precision = 'day', min, max, placeholder, onBlur, ...control },
  ref,
) {
  const { value, onValueChange } = control;
  const { parse, format, placeholder: prompt } = precisions[precision];
  const input = useRef<HTMLInputElement>(null);
  useImperativeHandle(ref, () => input.current as HTMLInputElement, []);
  const [open, setOpen] = useState(false);

  function leave() {
    const tidy = readDateText(value, precision).value;
    if (tidy && tidy !== value) onValueChange(tidy);
    setOpen(false);
    onBlur?.();
  }

  function press(event: KeyboardEvent) {
    if (event.key === 'Escape' && open) {
      // Neither a dialog of ours nor a native one around the input closes.
      event.stopPropagation();
      event.preventDefault();
    }
    if (['ArrowDown', 'Escape', 'Enter'].includes(event.key)) setOpen(event.key === 'ArrowDown');
  }

  function pick(date: CalendarDate | null) {
    onValueChange(date ? format(date) : '');
    setOpen(false);
  }

  return (
    <>
      <TextInput
        {...withoutRoot(control)}
        frame={rootOf(control)}
        ref={input}
        placeholder={placeholder ?? prompt}
        suffix={<CalendarDays size={15} />}
        onClick={() => setOpen(true)}
        onKeyDown={press}
        onBlur={leave}
      />
      {open && (
        <Calendar
          anchor={input}
          precision={precision}
          date={parse(value).value}
          min={min}
          max={max}
          onPick={pick}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
});
