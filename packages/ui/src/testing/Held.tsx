import { useState, type ReactNode } from 'react';

/** Holds the value of a controlled input in a story. */
export function Held<Value>({
  initial,
  children,
}: {
  initial: Value;
  children(control: { value: Value; onValueChange(value: Value): void }): ReactNode;
}) {
  const [value, onValueChange] = useState(initial);
  return <div style={{ maxWidth: 320 }}>{children({ value, onValueChange })}</div>;
}
