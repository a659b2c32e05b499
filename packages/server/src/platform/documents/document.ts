import type { ParkProfile } from '@biopark/domain/internal';

export interface DocumentColumn {
  label: string;
  /** Its share of the page's width, beside the other columns'. */
  weight: number;
  align?: 'right';
}

export type DocumentBlock =
  | { kind: 'text'; text: string; size?: number }
  /** A label beside each value. A larger `size` than 11 points makes a value stand out. */
  | { kind: 'facts'; heading?: string; lines: [label: string, value: string, size?: number][] }
  /** It goes on over pages, with its head on each. */
  | {
      kind: 'table';
      heading?: string;
      columns: DocumentColumn[];
      rows: string[][];
      total?: string[];
    }
  /** Lines at the right, such as the issuer and the date, and `beside` them the other party's. */
  | { kind: 'signature'; lines: string[]; beside?: string[] };

/** What a PDF says. The host lays it out on A4. */
export interface PrintedDocument {
  title: string;
  /** Printed under the title, and beside each page's number. */
  number?: string;
  /** A word across each page, such as 已作废. */
  stamp?: string;
  blocks: DocumentBlock[];
  /** For the letterhead. A park that has set nothing prints none. */
  park?: ParkProfile;
}
