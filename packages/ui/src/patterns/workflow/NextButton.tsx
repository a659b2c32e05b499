import { useEffect, useRef } from 'react';
import { topDialog } from '../../foundation/overlays/topDialog.ts';
import { Button } from '../../foundation/primitives/Button.tsx';

/** Decides the open record and opens the next one. Ctrl+Enter does the same. */
export function NextButton({ label, onClick }: { label: string; onClick(): Promise<unknown> }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    function press(event: KeyboardEvent) {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.repeat) return;
      if (!topDialog()?.contains(button.current)) return;
      event.preventDefault();
      button.current?.click();
    }
    document.addEventListener('keydown', press, true);
    return () => document.removeEventListener('keydown', press, true);
  }, []);
  return (
    <Button ref={button} title="Ctrl+Enter" aria-keyshortcuts="Control+Enter" onClick={onClick}>
      {label}
    </Button>
  );
}
