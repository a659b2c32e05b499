import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { styled } from 'styled-components';
import { useLayer } from '../overlays/useLayer.ts';
import { Button } from '../primitives/Button.tsx';
import { ToneIcon } from '../primitives/ToneIcon.tsx';
import { useStable } from '../state/useStable.ts';
import { floatingPanel } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';
import { Worded } from '../theme/wording.tsx';
import type { ToastOptions } from './feedback.ts';

export interface ShownToast extends ToastOptions {
  id: number;
  message: string;
}

const SHORT_MS = 3500;
/** For a failure, or a toast with a button. */
const LONG_MS = 8000;

const Region = styled.div`
  position: fixed;
  inset: 12px 16px auto;
  z-index: calc(${token.layer} + 10);
  display: grid;
  justify-items: center;
  gap: 8px;
  pointer-events: none;
`;

const Bubble = styled.div`
  ${floatingPanel}
  display: flex;
  align-items: flex-start;
  gap: 8px;
  max-width: 640px;
  padding: 9px 16px;
  overflow-wrap: anywhere;
  pointer-events: auto;
`;

function Toast({
  message,
  tone = 'success',
  action,
  onDismiss,
}: ShownToast & { onDismiss(): void }) {
  const [held, setHeld] = useState(false);
  const dismiss = useStable(onDismiss);
  const duration = action || tone === 'danger' || tone === 'warning' ? LONG_MS : SHORT_MS;
  useEffect(() => {
    const timer = held ? undefined : setTimeout(dismiss, duration);
    return () => clearTimeout(timer);
  }, [held, duration, dismiss]);

  return (
    <Bubble
      role={tone === 'danger' ? 'alert' : undefined}
      onMouseEnter={() => setHeld(true)}
      onMouseLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <ToneIcon tone={tone} />
      <span>
        <Worded>{message}</Worded>
      </span>
      {action && (
        <Button
          variant="link"
          onClick={() => {
            onDismiss();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
    </Bubble>
  );
}

export function Toasts({
  toasts,
  onDismiss,
}: {
  toasts: ShownToast[];
  onDismiss(id: number): void;
}) {
  const layer = useLayer({ follows: true, showing: toasts.length > 0 });
  if (!layer) return null;
  // The top-layer mark keeps toasts readable and clickable while a dialog shuts out the rest.
  return createPortal(
    <Region aria-live="polite" data-react-aria-top-layer>
      {toasts.map((toast) => (
        <Toast key={toast.id} {...toast} onDismiss={() => onDismiss(toast.id)} />
      ))}
    </Region>,
    layer,
  );
}
