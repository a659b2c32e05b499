import { SHEET_LIMITS, type SheetLimits } from '../../platform/sheets/limits.ts';
import type { Workbook } from '../../platform/sheets/workbook.ts';
import { runCapped, workerPath, type Caps } from './cappedChild.ts';
import { takingTurns } from '../../platform/backend/turns.ts';

/** Files of up to `fileMegabytes` wait for each other, and for no larger file. */
interface Lane extends Caps {
  fileMegabytes: number;
}

export const SMALL_FILES: Lane = { fileMegabytes: 1, heapMegabytes: 512, seconds: 30 };
export const LARGE_FILES: Lane = { fileMegabytes: Infinity, heapMegabytes: 1536, seconds: 120 };

interface Options {
  lanes?: readonly Lane[];
  limits?: SheetLimits;
  workerPath?: string;
}

/** Makes a reader that parses in capped child processes. */
export function sheetReaderApart({
  lanes = [SMALL_FILES, LARGE_FILES],
  limits = SHEET_LIMITS,
  workerPath: path = workerPath('sheetWorker'),
}: Options = {}): (bytes: Uint8Array) => Promise<Workbook> {
  const queues = lanes.map((lane) => ({ ...lane, inTurn: takingTurns(1) }));
  return async (bytes) => {
    const lane = queues.find(({ fileMegabytes }) => bytes.length <= fileMegabytes * 2 ** 20);
    if (!lane) return { problem: '文件过大，请拆分后分批导入' };
    const outcome = await lane.inTurn(() => runCapped<Workbook>(path, { bytes, limits }, lane));
    return 'result' in outcome ? outcome.result : outcome;
  };
}

export const readSheetApart = sheetReaderApart();
