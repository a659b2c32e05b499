import type { Instant } from '@biopark/domain/internal';
import type { Subject } from '../backend/tables.ts';

declare module '../db/store.ts' {
  interface Tables {
    messages: {
      id: string;
      userId: string;
      title: string;
      body: string;
      /** A path of the app, such as `/myBills`. */
      link: string | null;
      subject: Subject | null;
      subjectId: string | null;
      createdAt: Instant;
      readAt: Instant | null;
    };
  }
}
