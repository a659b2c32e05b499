import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sheetReaderApart } from '../../hosts/node/readSheetApart.ts';
import { sampleFile, workbookFile } from '../../testing/sheets.ts';
import { sharedPark } from '../../testing/testPark.ts';
import { HEADER, previewsIn, row } from './testing/previews.ts';

const park = sharedPark({ companies: 8, months: 1 });
const { previewFile } = previewsIn(park);
const ROOMY = { fileMegabytes: Infinity, heapMegabytes: 512, seconds: 120 };
let outDir;

// The real worker in a real child process, which cannot run TypeScript.
beforeAll(async () => {
  outDir = await mkdtemp(join(tmpdir(), 'biopark-worker-'));
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    resolve: {
      alias: {
        '@biopark/domain/internal': fileURLToPath(
          new URL('../../../../domain/src/internal.ts', import.meta.url),
        ),
      },
    },
    build: {
      outDir,
      ssr: fileURLToPath(new URL('../../hosts/node/sheetWorker.ts', import.meta.url)),
      rolldownOptions: { output: { entryFileNames: 'worker.mjs' } },
    },
  });
}, 120_000);
afterAll(() => rm(outDir, { recursive: true }));

function readWith(options) {
  const workerPath = join(outDir, 'worker.mjs');
  park.services.sheets.read = sheetReaderApart({ workerPath, lanes: [ROOMY], ...options });
}

const rowsOf = (count) => [HEADER, ...Array.from({ length: count }, (_, index) => row(`${index}`))];
const textOf = (count) =>
  new File(
    [
      rowsOf(count)
        .map((cells) => cells.join('\t'))
        .join('\n'),
    ],
    'a.xls',
  );

/** A sound workbook with two megabytes of spaces in it, whose directory declares one byte. */
async function understated() {
  const parts = unzipSync(new Uint8Array(await sampleFile('clean.xlsx').arrayBuffer()));
  const zip = Buffer.from(zipSync({ ...parts, padding: strToU8(' '.repeat(2 ** 21)) }));
  zip.writeUInt32LE(1, zip.lastIndexOf('PK\x01\x02') + 24);
  return new File([zip], 'a.xlsx');
}

const limits = { rows: 100, unpackedMegabytes: 1 };

test.each([
  ['rows', { limits }, () => workbookFile([rowsOf(1200)]), '表格超过 100 行'],
  ['rows of text', { limits }, () => textOf(1200), '表格超过 100 行'],
  ['unpacked size', { limits }, understated, '解压后超过 1MB'],
  [
    'memory',
    { lanes: [{ ...ROOMY, heapMegabytes: 32 }] },
    () => textOf(150_000),
    '32MB 的内存上限',
  ],
])(
  'a file past the cap on %s is refused, and the next one is read',
  async (_, options, file, cause) => {
    readWith(options);
    const finance = await park.as('finance');
    const oversize = await file();
    const [refused, list] = await Promise.all([
      previewFile(oversize),
      finance.bills.water.list({}),
    ]);
    expect(refused.errors).toMatchObject([{ row: null, message: expect.stringContaining(cause) }]);
    expect(list.total).toBeGreaterThan(0);
    expect(await previewFile(sampleFile('clean.xlsx'))).toMatchObject({ created: 8 });
  },
  120_000,
);

test('a file past the cap on time is refused, while smaller files have a lane of their own', async () => {
  readWith({
    lanes: [
      { ...ROOMY, fileMegabytes: 0.1 },
      { ...ROOMY, seconds: 0.01 },
    ],
  });
  const [refused, read] = await Promise.all(
    [textOf(5000), sampleFile('clean.xlsx')].map(previewFile),
  );
  expect(refused.errors[0].message).toContain('0.01 秒的时间上限');
  expect(read.created).toBe(8);
}, 120_000);
