import {
  INVITATION_VALID_DAYS,
  type Company,
  type InvitationLinks,
  type InviteeCount,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { messageOf } from '../../../foundation/feedback/failure.ts';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { InvitationLinksDialog } from './InvitationLinksDialog.tsx';
import type { InvitationSource } from './userTypes.ts';

export interface InviteDialogProps {
  source: InvitationSource;
  /** One user. Without it, all who have no password yet. */
  user?: { id: string; label: string };
  /** Offers to invite only this company's users. */
  company?: Company | null;
  onClose(): void;
}

function summaryOf({ total, invited }: InviteeCount, user: InviteDialogProps['user']): string {
  if (user && total === 0) return `${user.label}已激活，或现在不能邀请。`;
  if (user) return `${user.label}尚未激活。${invited > 0 ? '再次邀请后，原来的链接将作废。' : ''}`;
  if (total === 0) return '没有可邀请的未激活用户。';
  return `共 ${total} 人尚未激活${invited > 0 ? `，其中 ${invited} 人已有有效的邀请` : ''}。`;
}

/** Invites one user or many, by text or with links to hand on. */
export function InviteDialog({ source, user, company, onClose }: InviteDialogProps) {
  const { toast } = useFeedback();
  const [onlyThis, setOnlyThis] = useState(false);
  const [again, setAgain] = useState(false);
  const [busy, setBusy] = useState<'link' | 'text'>();
  const [failure, setFailure] = useState<unknown>();
  const [issued, setIssued] = useState<InvitationLinks>();
  const which = { userId: user?.id, companyId: onlyThis ? company?.id : undefined };
  const counted = useLoad(JSON.stringify(which), (signal) => source.count(which, { signal }));
  if (issued) return <InvitationLinksDialog issued={issued} onClose={onClose} />;

  const count = counted.data;
  const wanted = count ? count.total - (user || again ? 0 : count.invited) : 0;
  const disabled = counted.loading || wanted === 0 || busy !== undefined;

  async function invite(way: 'link' | 'text') {
    setBusy(way);
    setFailure(undefined);
    try {
      if (way === 'link') return setIssued(await source.byLink({ ...which, again }));
      const { queued, skipped } = await source.byText({ ...which, again });
      const rest = skipped > 0 ? `；另有 ${skipped} 人超过短信限额，请改用链接` : '';
      toast(`${queued} 条邀请短信将陆续发出${rest}`, { tone: skipped > 0 ? 'warning' : 'success' });
      onClose();
    } catch (error) {
      setFailure(error);
      // A lost answer may have left invitations that nobody holds.
      counted.reload();
    } finally {
      setBusy(undefined);
    }
  }

  const footer = (
    <>
      <Button disabled={busy !== undefined} onClick={onClose}>
        取消
      </Button>
      {counted.error !== undefined && <Button onClick={counted.reload}>重试</Button>}
      <Button
        variant={count?.canText ? 'default' : 'primary'}
        disabled={disabled}
        busy={busy === 'link'}
        onClick={() => invite('link')}
      >
        生成链接
      </Button>
      {count?.canText && (
        <Button
          variant="primary"
          disabled={disabled}
          busy={busy === 'text'}
          onClick={() => invite('text')}
        >
          发送短信
        </Button>
      )}
    </>
  );
  const problem = failure ?? counted.error;
  return (
    <Dialog
      title={user ? '邀请激活' : '批量邀请'}
      footer={footer}
      onClose={busy ? undefined : onClose}
    >
      <Stack>
        {problem !== undefined && <Alert tone="danger">{messageOf(problem)}</Alert>}
        <span role="status">{count ? summaryOf(count, user) : counted.loading && '正在查询…'}</span>
        {company && (
          <Checkbox value={onlyThis} onValueChange={setOnlyThis}>
            只邀请{company.name}的用户
          </Checkbox>
        )}
        {!user && count && count.invited > 0 && (
          <Checkbox value={again} onValueChange={setAgain}>
            已有邀请的也重新邀请，原来的链接作废
          </Checkbox>
        )}
        <Muted>
          {!user && wanted > 0 && `本次邀请 ${wanted} 人。`}
          受邀人打开链接或扫描二维码，自己设置密码后即可登录。邀请 {INVITATION_VALID_DAYS}{' '}
          天内有效。
        </Muted>
      </Stack>
    </Dialog>
  );
}
