import type { Instant } from '@biopark/domain';
import type { Subject } from '../backend/tables.ts';

export interface FileTables {
  files: {
    id: string;
    name: string;
    size: number;
    uploaderId: string | null;
    /** The record that the file belongs to; null until one is saved with it. */
    subject: Subject | null;
    subjectId: string | null;
    createdAt: Instant;
  };
}
