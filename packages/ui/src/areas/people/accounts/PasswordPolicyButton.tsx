import type { PasswordPolicy } from '@biopark/domain/internal';
import { CalendarClock } from 'lucide-react';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';

const PasswordPolicyDialog = onDemand(
  async () => (await import('./PasswordPolicyDialog.tsx')).PasswordPolicyDialog,
);

/** Where the park's password lifetime is read and written. */
export interface PasswordPolicySource {
  get(): Promise<PasswordPolicy>;
  save(policy: PasswordPolicy): Promise<unknown>;
}

export function PasswordPolicyButton({ source }: { source: PasswordPolicySource }) {
  const { attempt } = useFeedback();
  const [policy, setPolicy] = useState<PasswordPolicy>();
  return (
    <>
      <Button
        icon={<CalendarClock />}
        onClick={() => attempt(async () => setPolicy(await source.get()))}
      >
        密码有效期
      </Button>
      {policy && (
        <PasswordPolicyDialog
          policy={policy}
          onSave={source.save}
          onClose={() => setPolicy(undefined)}
        />
      )}
    </>
  );
}
