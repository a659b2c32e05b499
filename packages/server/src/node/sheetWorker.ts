// The child process that parses one workbook.
import { readWorkbook } from '../sheets/readWorkbook.ts';

process.once('message', (bytes: Uint8Array) => {
  process.send?.(readWorkbook(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)), () =>
    process.disconnect(),
  );
});
