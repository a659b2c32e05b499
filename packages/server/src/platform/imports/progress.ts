import type { Services } from '../backend/services.ts';

export type StageProgress = (done: number, of: number) => void;

/** Joins an import's stages into one fraction, which only grows and is told once for each percent. */
export function importProgress(
  { sheets }: Services,
  dryRun = false,
): Record<'reading' | 'comparing' | 'storing', StageProgress> {
  let told = 0;
  const stage = (from: number, to: number) => (done: number, of: number) => {
    const percent = Math.floor((from + ((to - from) * done) / of) * 100);
    if (percent > told) sheets.onProgress?.((told = percent) / 100);
  };
  // Each stage's share is about that of its time.
  const [read, compared] = dryRun ? [0.6, 1] : [0.25, 0.4];
  return { reading: stage(0, read), comparing: stage(read, compared), storing: stage(compared, 1) };
}
