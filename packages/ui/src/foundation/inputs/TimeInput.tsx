import { formatClockTime, parseClockTime, type ClockTime } from '@biopark/domain/internal';
import { forwardRef, useId } from 'react';
import { rootOf, withoutRoot, type RootProps } from '../host/rootProps.ts';
import type { ControlProps } from './control.ts';
import { TextInput } from './TextInput.tsx';

export interface TimeInputProps extends RootProps, ControlProps<string> {
  /** The latest time that it offers. @default '23:30:00' */
  max?: ClockTime;
  /** @default '选择或输入时间' */
  placeholder?: string;
}

const HALF_HOURS = Array.from(
  { length: 48 },
  (_, step) => `${String(step >> 1).padStart(2, '0')}:${step % 2 ? '30' : '00'}:00`,
);

/** A time of day that can be typed, as 9:30 or 930, or picked by the half hour. */
export const TimeInput = forwardRef<HTMLInputElement, TimeInputProps>(function TimeInput(
  { max = '23:30:00', placeholder = '选择或输入时间', onBlur, ...control },
  ref,
) {
  const listId = useId();

  function leave() {
    const time = parseClockTime(control.value).value;
    if (time) control.onValueChange(formatClockTime(time));
    onBlur?.();
  }

  return (
    <>
      <TextInput
        {...withoutRoot(control)}
        frame={rootOf(control)}
        ref={ref}
        list={listId}
        placeholder={placeholder}
        onBlur={leave}
      />
      <datalist id={listId}>
        {HALF_HOURS.filter((time) => time <= max).map((time) => (
          <option key={time}>{formatClockTime(time)}</option>
        ))}
      </datalist>
    </>
  );
});
