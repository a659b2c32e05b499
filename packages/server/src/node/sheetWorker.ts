// The child process that parses one workbook.
import type { SheetLimits } from '../sheets/limits.ts';
import { readWorkbook } from '../sheets/readWorkbook.ts';

process.once('message', ({ bytes, limits }: { bytes: Uint8Array; limits: SheetLimits }) => {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  process.send?.(readWorkbook(file, limits), () => process.disconnect());
});
