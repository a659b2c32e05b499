import { useEffect, useState } from 'react';
import { afterPaint } from '../app/afterPaint.ts';
import { useConnection } from '../app/session/connection.ts';

/** A slow screen holds the shell's extras back no longer than this. */
const PATIENCE_MS = 3000;

/** Turns true once the first screen's answers are drawn. What the screen does not need waits for that. */
export function useFirstScreenShown(): boolean {
  const { queries } = useConnection();
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (shown) return undefined;
    const show = () => setShown(true);
    const timer = setTimeout(show, PATIENCE_MS);
    function look() {
      if (queries.isFetching() === 0) void afterPaint().then(show);
    }
    look();
    const stop = queries.getQueryCache().subscribe(look);
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [queries, shown]);
  return shown;
}
