import { useCallback, useInsertionEffect, useRef } from 'react';

/** A function that keeps its identity and always runs the latest `callback`. Not for use in render. */
export function useStable<Args extends unknown[], Result>(
  callback: (...args: Args) => Result,
): (...args: Args) => Result {
  const latest = useRef(callback);
  useInsertionEffect(() => {
    latest.current = callback;
  });
  return useCallback((...args) => latest.current(...args), []);
}
