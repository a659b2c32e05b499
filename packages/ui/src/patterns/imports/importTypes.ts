import type { ImportOptions, ImportReport } from '@biopark/domain/internal';

/** Previews or commits a sheet, such as `api.bills.water.import`. */
export type ImportSheet = (
  file: File,
  options: ImportOptions & {
    signal?: AbortSignal; /** How much of the file is sent, from 0 to 1. */
    onProgress?(fraction: number): void;
    /** After that, how much of it is checked and stored. */
    onWork?(fraction: number): void;
  },
) => Promise<ImportReport>;
