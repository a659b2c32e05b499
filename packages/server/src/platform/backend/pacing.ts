const SLICE_MS = 40;

export const pause = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Awaiting synchronous work never lets other requests in. Long work calls the pacer between steps,
 * and it gives up the event loop once a time slice is spent.
 */
export function createPacer(): () => Promise<void> | undefined {
  let sliceStart: number | undefined;
  return () => {
    if (sliceStart === undefined) {
      sliceStart = performance.now();
      setTimeout(() => (sliceStart = undefined), 0);
    }
    return performance.now() - sliceStart > SLICE_MS ? pause(0) : undefined;
  };
}
