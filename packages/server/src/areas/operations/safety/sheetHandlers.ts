import {
  matchKey,
  safetyCalls,
  type ImportReport,
  type SafetyFilters,
  type SafetyImportReport,
  type UnsavedCompany,
} from '@biopark/domain/internal';
import { safetyFiltersSchema } from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle, type Handler } from '../../../platform/backend/handler.ts';
import { rowsOfPage } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyFinder } from '../../../platform/imports/companyFinder.ts';
import { importHandler } from '../../../platform/imports/importHandler.ts';
import { exportFile, templateFile } from '../../../platform/imports/sheetFiles.ts';
import { safetyCells, safetyColumns } from './safetyColumns.ts';
import { safetyImport } from './safetyImport.ts';
import { hazardsOf, inspectionsMatching } from './safetyQueries.ts';

const access = 'safety.manage';
const EXPORT_BATCH = 500;

async function withUnsaved(db: Db, report: ImportReport): Promise<SafetyImportReport> {
  const find = await companyFinder(db);
  const unsaved = new Map<string, UnsavedCompany>();
  for (const { outcome, cells } of report.preview.lines) {
    const { companyName, contactName = null, contactTel = null } = cells;
    if (outcome !== 'faulty' || !companyName || find(companyName)) continue;
    const key = matchKey(companyName);
    if (!unsaved.has(key)) unsaved.set(key, { companyName, contactName, contactTel });
  }
  return { ...report, notInSavedList: [...unsaved.values()] };
}

async function* exportedRows(context: Context, filters: SafetyFilters) {
  const matching = inspectionsMatching(context, filters);
  for (let pageNum = 1; ; pageNum++) {
    const inspections = await rowsOfPage(matching, { ...filters, pageNum, pageSize: EXPORT_BATCH });
    const byInspection = await hazardsOf(context, inspections, filters);
    for (const inspection of inspections) {
      const hazards = byInspection.get(inspection.id) ?? [];
      if (hazards.length === 0) yield safetyCells(inspection, undefined);
      for (const hazard of hazards) yield safetyCells(inspection, hazard);
    }
    if (inspections.length < EXPORT_BATCH) return;
  }
}

const importing = importHandler(safetyCalls.import, safetyImport);

export const safetySheetHandlers: Handler[] = [
  {
    ...importing,
    run: async (context, options, file) =>
      withUnsaved(context.db, (await importing.run(context, options, file)) as ImportReport),
  },

  handle(safetyCalls.template, {
    title: '下载安全检查记录模板',
    access,
    run: async (context) => templateFile(context, safetyImport.title, await safetyColumns(context)),
  }),

  handle(safetyCalls.export, {
    title: '导出安全检查记录',
    sortedLike: safetyCalls.list,
    streams: true,
    access,
    input: safetyFiltersSchema,
    run: async (context, filters) =>
      exportFile(context, {
        title: safetyImport.title,
        columns: await safetyColumns(context),
        records: exportedRows(context, filters),
        toCells: (cells) => cells,
      }),
  }),
];
