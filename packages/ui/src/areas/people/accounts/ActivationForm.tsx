import type { InvitedAccount } from '@biopark/domain/internal';
import { chosenPasswordSchema } from '@biopark/domain/internal/schemas';
import { kindOf, messageOf } from '../../../foundation/feedback/failure.ts';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { Form } from '../../../patterns/form/Form.tsx';
import { useSubmission } from '../../../patterns/form/useSubmission.ts';
import { EntranceLinks, type EntranceLinksProps } from './EntranceLinks.tsx';
import { NewPasswordFields } from './NewPasswordFields.tsx';

export interface ActivationFormProps extends EntranceLinksProps {
  /** Whom the invitation is for. What it throws is shown instead of the form. */
  loadAccount(options: { signal: AbortSignal }): Promise<InvitedAccount>;
  /** What it throws is shown in the form. */
  onActivate(choice: { password: string }): Promise<unknown>;
}

/** Lets an invited user choose their first password. */
export function ActivationForm({ loadAccount, onActivate, links }: ActivationFormProps) {
  const { toast } = useFeedback();
  const { data: account, error, reload } = useLoad('', (signal) => loadAccount({ signal }));
  const submission = useSubmission({
    schema: chosenPasswordSchema,
    initial: { password: '', confirmation: '' },
    async onSubmit({ password }) {
      await onActivate({ password });
      toast('账号已激活');
    },
  });

  if (error !== undefined) {
    const final = kindOf(error) === 'notFound' || kindOf(error) === 'invalid';
    return (
      <Stack>
        <Alert tone={final ? 'warning' : 'danger'}>{messageOf(error)}</Alert>
        {!final && <Button onClick={reload}>重试</Button>}
        <EntranceLinks links={links} />
      </Stack>
    );
  }
  if (!account) return <Muted role="status">正在核对邀请…</Muted>;

  return (
    <Form submission={submission}>
      <Alert>
        {`${account.realname}，您好！${account.companyName ?? '园区'}已为您开通账号。请设置密码，以后用手机号 ${account.maskedPhone} 登录。`}
      </Alert>
      <NewPasswordFields label="密码" />
      <Button variant="primary" type="submit" busy={submission.busy}>
        激活并登录
      </Button>
      <EntranceLinks links={links} />
    </Form>
  );
}
