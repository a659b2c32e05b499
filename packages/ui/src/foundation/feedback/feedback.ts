import { createContext, useContext, type ReactNode } from 'react';
import type { Tone } from '../theme/mixins.ts';

export interface ToastOptions {
  /** @default 'success' */
  tone?: Tone;
  /** A button in the toast, such as 撤销. */
  action?: { label: string; run(): void };
}

export interface Question {
  message: string;
  /** @default '提示' */
  title?: string;
  /** What the answer concerns, such as the records to delete. */
  detail?: ReactNode;
  /** Marks an action that destroys something. @default false */
  danger?: boolean;
  /** The toast after 取消. @default none */
  cancelMessage?: string;
}

export interface Feedback {
  toast(message: string, options?: ToastOptions): void;
  confirm(question: Question): Promise<boolean>;
  /** Runs an action. A failure becomes a toast, and the result is then undefined. */
  attempt<Result>(action: () => Promise<Result>): Promise<{ result: Result } | undefined>;
}

export const FeedbackContext = createContext<Feedback | null>(null);

/** Toasts and confirmations of the nearest provider. The functions keep their identity. */
export function useFeedback(): Feedback {
  const feedback = useContext(FeedbackContext);
  if (!feedback) throw new Error('@biopark/ui widgets must be inside a <BioparkProvider>.');
  return feedback;
}
