import { useEffect, useState } from 'react';

/** Whole seconds left. It counts towards a moment, since a background tab's timers run late. */
export function useCountdown(): [secondsLeft: number, start: (seconds: number) => void] {
  const [{ endsAt, left }, setCountdown] = useState({ endsAt: 0, left: 0 });
  const running = left > 0;
  useEffect(() => {
    const tick = () =>
      setCountdown({ endsAt, left: Math.max(0, Math.ceil((endsAt - performance.now()) / 1000)) });
    const timer = running ? setInterval(tick, 250) : undefined;
    return () => clearInterval(timer);
  }, [endsAt, running]);
  return [
    left,
    (seconds) => setCountdown({ endsAt: performance.now() + seconds * 1000, left: seconds }),
  ];
}
