import { useMemo, useRef, useState, type ReactNode } from 'react';
import { onDemand } from '../state/onDemand.tsx';
import { useStable } from '../state/useStable.ts';
import { kindOf, messageOf } from './failure.ts';
import { FeedbackContext, type Feedback, type Question } from './feedback.ts';
import type { ShownToast } from './Toasts.tsx';

const ConfirmDialog = onDemand(async () => (await import('./ConfirmDialog.tsx')).ConfirmDialog);

// Fetched as soon as the page shows, so that it is at hand when the network is not.
const Toasts = onDemand(async () => (await import('./Toasts.tsx')).Toasts, {
  onFailure: async () => () => null,
});

const MAX_TOASTS = 3;

export function FeedbackProvider({
  isHandledByHost,
  children,
}: {
  isHandledByHost?(error: unknown): boolean;
  children: ReactNode;
}) {
  const [toasts, setToasts] = useState<ShownToast[]>([]);
  const [asked, setAsked] = useState<{ question: Question; resolve(yes: boolean): void }>();
  const nextId = useRef(0);
  const isQuiet = useStable(
    (error: unknown) => kindOf(error) === 'aborted' || isHandledByHost?.(error),
  );

  const feedback = useMemo((): Feedback => {
    const toast: Feedback['toast'] = (message, options) => {
      const added = { id: nextId.current++, message, ...options };
      setToasts((shown) =>
        [...shown.filter((other) => other.message !== message), added].slice(-MAX_TOASTS),
      );
    };
    return {
      toast,
      async confirm(question) {
        const yes = await new Promise<boolean>((resolve) => setAsked({ question, resolve }));
        setAsked(undefined);
        if (!yes && question.cancelMessage) toast(question.cancelMessage, { tone: 'info' });
        return yes;
      },
      async attempt(action) {
        try {
          return { result: await action() };
        } catch (error) {
          if (!isQuiet(error)) toast(messageOf(error), { tone: 'danger' });
          return undefined;
        }
      },
    };
  }, [isQuiet]);

  return (
    <FeedbackContext.Provider value={feedback}>
      {children}
      {asked && (
        <ConfirmDialog
          {...asked.question}
          onConfirm={() => asked.resolve(true)}
          onClose={() => asked.resolve(false)}
        />
      )}
      <Toasts
        toasts={toasts}
        onDismiss={(id) => setToasts((shown) => shown.filter((toast) => toast.id !== id))}
      />
    </FeedbackContext.Provider>
  );
}
