import type { WorkContext } from './context.ts';

export type StageProgress = (done: number, of: number) => void;

/**
 * Joins the stages of long work into one fraction, which only grows and is told once for each
 * percent. It gives the maker of a stage, which takes the share of the whole that the stage fills.
 */
export function stagesOf({ progress }: Pick<WorkContext, 'progress'>) {
  let told = 0;
  return (from: number, to: number): StageProgress =>
    (done, of) => {
      const percent = Math.floor((from + ((to - from) * done) / of) * 100);
      if (percent > told) progress?.((told = percent) / 100);
    };
}
