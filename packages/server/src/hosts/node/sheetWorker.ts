// The child process that parses one workbook.
import type { SheetLimits } from '../../platform/sheets/limits.ts';
import { readWorkbook } from '../../platform/sheets/readWorkbook.ts';
import { answerJob } from './answerJob.ts';

answerJob(({ bytes, limits }: { bytes: Uint8Array; limits: SheetLimits }) =>
  readWorkbook(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), limits),
);
