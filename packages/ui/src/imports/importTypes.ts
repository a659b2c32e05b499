import type { ImportOptions, ImportReport } from '@biopark/domain';

/** Previews or commits a sheet, such as `api.bills.water.import`. */
export type ImportSheet = (
  file: File,
  options: ImportOptions & { signal?: AbortSignal; onProgress?(fraction: number): void },
) => Promise<ImportReport>;
