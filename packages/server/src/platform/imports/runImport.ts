import type { ImportOptions, ImportReport } from '@biopark/domain/internal';
import type { WorkContext } from '../backend/context.ts';
import { workAhead } from '../backend/workAhead.ts';
import type { Workbook } from '../sheets/workbook.ts';
import type { Columns } from './columns.ts';
import { commit } from './commit.ts';
import type { ImportDefinition, RowRemark, StoredRecord } from './importDefinition.ts';
import { planImport } from './planImport.ts';
import { importProgress } from './progress.ts';

export type { ImportDefinition, RowRemark, StoredRecord };

export const defineImport = <Set extends Columns, Row>(definition: ImportDefinition<Set, Row>) =>
  definition as unknown as ImportDefinition;

/**
 * Checks a workbook in a transaction that only reads. What it gives runs in the import's own, where
 * it stores all of the rows or none, unless it is a dry run.
 */
export async function prepareImport(
  reading: WorkContext,
  definition: ImportDefinition,
  file: { name: string; workbook: Workbook },
  options: ImportOptions,
): Promise<(context: WorkContext) => Promise<ImportReport>> {
  const progress = importProgress(reading, options.dryRun);
  const plan = (context: WorkContext) => planImport(context, definition, file, options, progress);
  if (options.dryRun) {
    const { report } = await plan(reading);
    return async () => report;
  }
  const planned = await workAhead(reading, plan);
  return async (context) => {
    const { report, due } = await planned(context);
    if (due) await commit(context, definition, file.name, due, progress.storing);
    return report;
  };
}
