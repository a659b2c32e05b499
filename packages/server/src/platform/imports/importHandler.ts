import {
  describeImportProblem,
  importKindFacts,
  type Call,
  type ImportOptions,
  type ImportOutcome,
  type ImportReport,
} from '@biopark/domain/internal';
import { importConsentSchema } from '@biopark/domain/internal/schemas';
import { handle, type Handler } from '../backend/handler.ts';
import { Refusal } from '../backend/refusal.ts';
import { prepareImport, type ImportDefinition } from './runImport.ts';

const SHOWN_PER_OUTCOME = 500;
const SHOWN_PROBLEMS = 4000;

/** Cuts each outcome apart, so that the one faulty row among 100,000 is still shown. */
function forScreen(report: ImportReport): ImportReport {
  const shown: Partial<Record<ImportOutcome | 'similar', number>> = {};
  const lines = report.preview.lines.filter(({ outcome, similar }) => {
    const group = similar ? 'similar' : outcome;
    return (shown[group] = (shown[group] ?? 0) + 1) <= SHOWN_PER_OUTCOME;
  });
  return {
    ...report,
    rows: report.rows.slice(0, SHOWN_PER_OUTCOME),
    errors: report.errors.slice(0, SHOWN_PROBLEMS),
    warnings: report.warnings.slice(0, SHOWN_PROBLEMS),
    preview: { ...report.preview, lines },
  };
}

/** A preview always answers with its report. A commit with errors is refused, the report as `data`. */
export const importHandler = (
  call: Call<ImportOptions, ImportReport>,

  definition: ImportDefinition,
): Handler =>
  handle(call, {
    title: `导入${definition.title}`,
    access: importKindFacts(definition.kind).permission,
    input: importConsentSchema,
    accepts: 'spreadsheet',
    uploadRule: definition.uploadRule,
    onlyReads: ({ dryRun }) => dryRun,
    async prepare({ services, file, readAsCaller }, options) {
      const { name, bytes } = file();
      const workbook = await services.sheets.read(bytes);
      return readAsCaller((context) =>
        prepareImport(context, definition, { name, workbook }, options),
      );
    },
    async run(context, options, finish) {
      const report = forScreen(await finish(context));
      const [error] = report.errors;
      if (error && !options.dryRun)
        throw new Refusal('invalid', `未导入任何数据。${describeImportProblem(error)}`, report);
      return report;
    },
  });
