// The child process that answers one call with a large sheet.
import { Refusal } from '../../platform/backend/refusal.ts';
import { readWorkbook } from '../../platform/sheets/readWorkbook.ts';
import { answerJob } from './answerJob.ts';
import { performSheetCall, type ImportJob, type ImportResult } from './importApart.ts';
import { openPark } from './openPark.ts';

/** About the share of an import's time that parsing takes. The parser tells nothing as it goes. */
const PARSING = 0.4;

async function perform(
  { directory, settings, ...call }: ImportJob,
  onProgress: (fraction: number) => void,
): Promise<ImportResult> {
  const park = await openPark(directory, settings);
  const output = await performSheetCall(park, call, {
    async read(bytes) {
      const workbook = readWorkbook(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
      onProgress(PARSING);
      return workbook;
    },
    onProgress: (fraction) => onProgress(PARSING + fraction * (1 - PARSING)),
  });
  if (!(output instanceof Refusal)) return { output };
  return { refusal: { kind: output.kind, message: output.message, details: output.details } };
}

answerJob((job: ImportJob, onProgress) =>
  perform(job, onProgress).catch(({ message, code, stack }: NodeJS.ErrnoException) => ({
    fault: { message, code, stack },
  })),
);
