import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import {
  describeImportProblem,
  uploadProblem,
  type ImportOptions,
  type ImportReport,
  type UploadRule,
} from '@biopark/domain/internal';
import { areas } from '../../areaList.ts';
import { OperatorError } from '../../platform/backend/refusal.ts';
import { transact } from '../../platform/backend/transact.ts';
import { failedImport } from '../../platform/imports/planImport.ts';
import { prepareImport } from '../../platform/imports/runImport.ts';
import { COMMAND_LINE, withPark } from './withPark.ts';

interface Options extends ImportOptions {
  data: string;
  json?: boolean;
}

const importDefinitions = areas.flatMap(({ imports = [] }) => imports);

async function readSheetFile(path: string, rule?: UploadRule): Promise<Uint8Array> {
  const unreadable = (): never => {
    throw new OperatorError(`无法读取文件“${path}”，请检查路径和权限`);
  };
  const { size } = await stat(path).catch(unreadable);
  const problem = uploadProblem('spreadsheet', { name: basename(path), size }, rule);
  if (problem) throw new OperatorError(problem);
  return readFile(path).catch(unreadable);
}

async function reportFor(kind: string, path: string, options: Options): Promise<ImportReport> {
  const definition = importDefinitions.find((candidate) => candidate.kind === kind);
  if (!definition)
    throw new OperatorError(
      `没有“${kind}”这种导入，可用：${importDefinitions.map((known) => known.kind).join('、')}`,
    );
  const bytes = await readSheetFile(path, definition.uploadRule);
  return withPark(options.data, async ({ store, services }) => {
    const file = { name: basename(path), workbook: await services.sheets.read(bytes) };
    const work = {
      path: 'import',
      title: `导入${definition.title}`,
      author: COMMAND_LINE,
      writes: !options.dryRun,
    };
    const finish = await transact(store, services, { ...work, writes: false }, (context) =>
      prepareImport(context, definition, file, options),
    );
    return transact(store, services, work, finish);
  });
}

function printSummary(report: ImportReport, { dryRun, allowSimilar }: ImportOptions): void {
  const { errors, warnings, created, changed, unchanged, kept, similar, total, preview } = report;
  for (const warning of warnings) console.warn(`提示 ${describeImportProblem(warning)}`);
  for (const error of errors) console.error(`错误 ${describeImportProblem(error)}`);
  if (similar && !allowSimilar)
    console.warn(`有 ${similar} 行疑似重复；核对无误后，加 --allow-similar 导入。`);
  const sum = preview.columns.some(({ unit }) => unit === '元') ? `，合计 ${total} 元` : '';
  const tallied = report.tallies?.map(({ label, count }) => `${label} ${count} 条`).join('，');
  if (errors.length > 0) console.error('未导入任何数据。');
  else
    console.log(
      `${dryRun ? '预览（未写入）' : '导入完成'}：新增 ${created} 条${tallied ? `（${tallied}）` : ''}，变更 ${changed} 条，已存在 ${unchanged} 条，不覆盖 ${kept} 条${sum}。`,
    );
}

export async function importFile(kind: string, path: string, options: Options): Promise<void> {
  // A script gets a report whatever goes wrong.
  const report = await reportFor(kind, path, options).catch((error: Error) =>
    failedImport(error instanceof OperatorError ? error.message : `导入失败：${error.message}`),
  );
  const { preview: _forScreens, ...result } = report;
  if (options.json) console.log(JSON.stringify(result, null, 2));
  else printSummary(report, options);
  if (report.errors.length > 0) process.exitCode = 1;
}
