import { readFile } from 'node:fs/promises';
import { createBackend } from '../../areaList.ts';
import type { BackendRequest } from '../../platform/backend/backend.ts';
import type { Handler } from '../../platform/backend/handler.ts';
import { Refusal } from '../../platform/backend/refusal.ts';
import type { Services } from '../../platform/backend/services.ts';
import { runCapped, workerPath } from './cappedChild.ts';
import type { Park } from './openPark.ts';
import { LARGE_FILES, SMALL_FILES } from './readSheetApart.ts';
import type { Settings } from './settings.ts';
import { takingTurns } from '../../platform/backend/turns.ts';

export interface FileOnDisk {
  /** As its sender named it. */
  name: string;
  path: string;
  size: number;
}

/** A call with a sheet, as plain data. */
export interface SheetCall extends Pick<BackendRequest, 'token' | 'idempotencyKey' | 'input'> {
  path: string;
  file: FileOnDisk;
}

export interface ImportJob extends SheetCall {
  directory: string;
  settings: Settings;
}

export type ImportResult =
  | { output: unknown }
  | { refusal: Pick<Refusal, 'kind' | 'message' | 'details'> }
  | { fault: Pick<NodeJS.ErrnoException, 'message' | 'code' | 'stack'> };

/** Its `answer` is what `Backend.perform` would give. Undefined for a call that is small enough to stay here. */
export type ImportApart = (
  handler: Handler,
  call: SheetCall,
  onProgress: (fraction: number) => void,
) => Promise<{ answer: unknown } | undefined>;

const LARGE_SHEETS_WAITING = 10;

/** Answers a call in this process, with another way to read its sheet. */
export function performSheetCall(
  { store, services }: Park,
  { path, file, ...request }: SheetCall,
  { read, onProgress }: Pick<Services['sheets'], 'read'> & Pick<BackendRequest, 'onProgress'>,
): Promise<unknown> {
  const backend = createBackend(store, { ...services, sheets: { ...services.sheets, read } });
  const handler = backend.handlers.find(({ call }) => call.path === path);
  if (!handler) throw new Error(`No handler for ${path}`);
  return backend.perform(handler, {
    ...request,
    onProgress,
    readFile: async () => ({ name: file.name, bytes: await readFile(file.path) }),
  });
}

/**
 * A large sheet is parsed, checked and stored by a child process that opens the park itself. The
 * server keeps its time for other calls, and the memory goes back when the child ends.
 */
export function importerApart(park: Park, settings: Settings): ImportApart {
  const inTurn = takingTurns(1, LARGE_SHEETS_WAITING);
  const { directory } = park;
  return async ({ accepts }, call, onProgress) => {
    const large = call.file.size > SMALL_FILES.fileMegabytes * 2 ** 20;
    if (!directory || accepts !== 'spreadsheet' || !large) return undefined;
    const job: ImportJob = { ...call, directory, settings };
    const answer = await inTurn(async () => {
      const path = workerPath('importWorker');
      const outcome = await runCapped<ImportResult>(path, job, LARGE_FILES, onProgress);
      if ('problem' in outcome) return performSheetCall(park, call, { read: async () => outcome });
      const { result } = outcome;
      if ('output' in result) return result.output;
      if ('fault' in result) throw Object.assign(new Error(), result.fault);
      return new Refusal(result.refusal.kind, result.refusal.message, result.refusal.details);
    });
    return { answer };
  };
}
