import type { LoanDraft, LoanForm } from '@biopark/domain/internal';
import { kindOf } from '../../../../foundation/feedback/failure.ts';

export type SaveStatus =
  { state: 'untouched' | 'saving' | 'saved' } | { state: 'failed'; error: unknown };

const PAUSE_MS = 800;
const RETRY_MS = 5000;
/** After these the server has surely stored nothing, and trying again by itself is no use. */
const REFUSED: unknown[] = ['invalid', 'conflict', 'forbidden', 'notFound'];

/**
 * Saves a form after each pause in typing, one save at a time, each on the version that the last
 * one gave.
 */
export class DraftSaver {
  private status: SaveStatus = { state: 'untouched' };
  private changed = false;
  /** Sent without an answer. It goes again first, as the server may have it and a newer version. */
  private unanswered: LoanForm | undefined;
  private stored: LoanForm | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new Set<() => void>();

  constructor(
    private draft: LoanDraft | undefined,
    private readonly read: () => LoanForm,
    private readonly save: (draft: LoanForm & Partial<LoanDraft>) => Promise<LoanDraft>,
  ) {}

  readonly getStatus = (): SaveStatus => this.status;

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  get unsaved(): boolean {
    return this.changed || this.unanswered !== undefined;
  }

  touch(): void {
    this.changed = true;
    if (this.status.state !== 'failed') this.report({ state: 'saving' });
    this.saveIn(PAUSE_MS);
  }

  /** The draft, and its form unless that is still the one that the wizard opened with. */
  get lastStored() {
    return { draft: this.draft, form: this.stored };
  }

  /** Goes on from a version that was saved elsewhere. */
  resumeFrom({ baseId, version }: LoanDraft, form: LoanForm): void {
    this.draft = { baseId, version };
    this.stored = form;
    this.touch();
  }

  /** Saves a change of page, which alone starts no draft. */
  saveTurn(): void {
    if (this.draft) this.changed = true;
    void this.saveNow();
  }

  /** Saves what has changed. A failure shows in the status. */
  readonly saveNow = async (): Promise<void> => {
    if (this.unsaved) await this.flush().catch(() => undefined);
  };

  /** Gives the draft once all that was typed is in it. */
  flush(): Promise<LoanDraft> {
    clearTimeout(this.timer);
    const flushed = this.queue.then(() => this.sendAll());
    this.queue = flushed.catch(() => undefined);
    return flushed;
  }

  private async sendAll(): Promise<LoanDraft> {
    while (this.unsaved || !this.draft) {
      if (!this.unanswered) this.changed = false;
      this.unanswered ??= structuredClone(this.read());
      try {
        this.draft = await this.save({ ...this.unanswered, ...this.draft });
        this.stored = this.unanswered;
        this.unanswered = undefined;
      } catch (error) {
        this.fail(error);
        throw error;
      }
    }
    this.report({ state: 'saved' });
    return this.draft;
  }

  private fail(error: unknown) {
    if (REFUSED.includes(kindOf(error))) {
      this.unanswered = undefined;
      this.changed = true;
    } else if (this.listeners.size > 0) this.saveIn(RETRY_MS);
    this.report({ state: 'failed', error });
  }

  private saveIn(delay: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.saveNow, delay);
  }

  private report(status: SaveStatus) {
    if (status.state === this.status.state && status.state !== 'failed') return;
    this.status = status;
    for (const listener of this.listeners) listener();
  }
}
