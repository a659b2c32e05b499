import type { Company, UserAccount } from '@biopark/domain/internal';
import { Send } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { Action } from '../../../patterns/workflow/action.ts';
import { describeUser } from './userColumns.tsx';
import type { InvitationSource } from './userTypes.ts';

export const LazyInviteDialog = onDemand(
  async () => (await import('./InviteDialog.tsx')).InviteDialog,
);

/** A row's 邀请, for a user who has no password yet. */
export const inviteStep = (source: InvitationSource | undefined): Action<UserAccount> | undefined =>
  source && {
    label: ({ invitation }) => (invitation === 'none' ? '邀请' : '重新邀请'),
    when: (user) => user.invitation && user.active,
    dialog: (user, { onClose }) => (
      <LazyInviteDialog
        source={source}
        user={{ id: user.id, label: describeUser(user) }}
        onClose={onClose}
      />
    ),
  };

export function InviteAllButton({
  source,
  company,
}: {
  source?: InvitationSource;
  company?: Company | null;
}) {
  const [open, setOpen] = useState(false);
  return (
    source && (
      <>
        <Button icon={<Send />} onClick={() => setOpen(true)}>
          批量邀请
        </Button>
        {open && (
          <LazyInviteDialog source={source} company={company} onClose={() => setOpen(false)} />
        )}
      </>
    )
  );
}
