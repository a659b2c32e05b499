import { useState } from 'react';

/** A value that the parent may own (`value`) or leave to the widget (`defaultValue`). */
export function useControlled<Value, Extra extends unknown[] = []>(
  value: Value | undefined,
  defaultValue: Value,
  onChange?: (value: Value, ...extra: Extra) => void,
) {
  const [own, setOwn] = useState(defaultValue);
  function change(next: Value, ...extra: Extra) {
    if (value === undefined) setOwn(next);
    onChange?.(next, ...extra);
  }
  return [value === undefined ? own : value, change] as const;
}
