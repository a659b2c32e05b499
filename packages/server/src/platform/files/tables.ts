import type { Instant } from '@biopark/domain/internal';
import type { Subject } from '../backend/tables.ts';

/** The kinds of record that have rich text. */
export type TextSubject = Extract<Subject, 'article' | 'jobPost' | 'activity' | 'provider'>;

declare module '../db/store.ts' {
  interface Tables {
    /** The uploaded pictures that each record's rich text shows. */
    textPictures: { subject: TextSubject; subjectId: string; fileId: string };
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
}
