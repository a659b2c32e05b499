import type { ReactNode } from 'react';
import type { Question } from '../../foundation/feedback/feedback.ts';

/** The same for every record, or worked out for each. */
export type PerRow<Row, Value> = Value | ((row: Row) => Value);

/** What the dialog of an action gets besides its record. */
export interface ActionDialog {
  onClose(): void;
  /** Awaits the dialog's write, and then closes the record's detail too. */
  finish(write: Promise<unknown> | undefined): Promise<void>;
}

export interface BulkStep<Row> {
  labelOf(row: Row): string;
  needsReason?: boolean;
  /** A record with any waits until its reviewer has read them. */
  warningsOf?(row: Row): Promise<string[]>;
  /** @default the list's detail */
  load?(id: string): Promise<Row>;
  run(row: Row, reason: string): Promise<unknown>;
}

/** One thing that can be done with a record. It either opens a `dialog` or is `run`. */
export interface Action<Row> {
  /** What a host's `rowActions` knows it by. */
  id?: string;
  label: PerRow<Row, string>;
  /** @default always offered */
  when?(row: Row): unknown;
  /** Shown but not usable, with the reason if it is text. */
  locked?(row: Row): string | boolean;
  danger?: PerRow<Row, boolean>;
  /** Whether the record's row, the footer of its detail, or both offer it. @default 'row' */
  place?: PerRow<Row, 'row' | 'footer' | 'both' | 'none'>;
  /** Offers it for ticked rows too, and without a reason as …并看下一条 in a detail. */
  bulk?: BulkStep<Row>;
  /** Never the footer's primary button. A dangerous action is not either. */
  secondary?: boolean;
  /** Asked before `run`. */
  confirm?(row: Row): Question | Promise<Question>;
  run?(row: Row): unknown;
  /** `run` leads to another page, so the detail is not closed after it. */
  leaves?: boolean;
  /** The toast after `run`. */
  done?: PerRow<Row, string>;
  /** Fetches the whole record for `dialog`, and again after a version conflict. */
  load?(id: string): Promise<Row>;
  dialog?(row: Row, dialog: ActionDialog): ReactNode;
}

/** In the order of a row. An action whose callback the host did not give stands as a gap. */
export type Actions<Row> = readonly (Action<Row> | false | undefined)[];

/** For an action whose dialog needs more of the record than its row has. */
export const withDetail = <Row, Detail extends Row>(
  load: (id: string, options: { signal?: AbortSignal }) => Promise<Detail>,
  dialog: (detail: Detail, dialog: ActionDialog) => ReactNode,
): Pick<Action<Row>, 'load' | 'dialog'> => ({ load: (id) => load(id, {}), dialog });
