import { useState } from 'react';

/** Which named actions still have a promise pending, and a way to start one that has none. */
export function useRunning() {
  const [running, setRunning] = useState<readonly string[]>([]);

  function start(name: string, action: () => unknown) {
    if (running.includes(name)) return;
    const result = action();
    if (!(result instanceof Promise)) return;
    setRunning((names) => [...names, name]);
    void result.finally(() => setRunning((names) => names.filter((other) => other !== name)));
  }

  return [running, start] as const;
}
