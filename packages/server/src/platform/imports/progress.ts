import type { WorkContext } from '../backend/context.ts';
import { stagesOf, type StageProgress } from '../backend/progress.ts';

export type ImportProgress = Record<'reading' | 'comparing' | 'storing', StageProgress>;

export function importProgress(context: WorkContext, dryRun = false): ImportProgress {
  const stage = stagesOf(context);
  // Each stage's share is about that of its time.
  const [read, compared] = dryRun ? [0.6, 1] : [0.25, 0.4];
  return { reading: stage(0, read), comparing: stage(read, compared), storing: stage(compared, 1) };
}
