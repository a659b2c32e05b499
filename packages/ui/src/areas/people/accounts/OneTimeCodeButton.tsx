import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { OneTimeCodeDialogProps } from './OneTimeCodeDialog.tsx';

const OneTimeCodeDialog = onDemand(
  async () => (await import('./OneTimeCodeDialog.tsx')).OneTimeCodeDialog,
);

export interface OneTimeCodeProps {
  /** Offers 一次性验证码, which stands in for a text message. */
  onIssueCode?: OneTimeCodeDialogProps['onIssue'];
}

export function OneTimeCodeButton({ onIssueCode }: OneTimeCodeProps) {
  const [open, setOpen] = useState(false);
  return (
    onIssueCode && (
      <>
        <Button icon={<KeyRound />} onClick={() => setOpen(true)}>
          一次性验证码
        </Button>
        {open && <OneTimeCodeDialog onIssue={onIssueCode} onClose={() => setOpen(false)} />}
      </>
    )
  );
}
