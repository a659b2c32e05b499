import type { Audited, AuditFacts } from '@biopark/domain/internal';
import { FilePenLine } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { DialogProps } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Card, Inline, Muted, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { ApplicationHead } from './ApplicationFrame.tsx';

const Dialog: ComponentType<DialogProps> = onDemand(
  async () => (await import('../../../foundation/overlays/Dialog.tsx')).Dialog,
);

/** What the applicant's side of any review takes. */
export interface ApplicantProps<Detail> {
  /** The user's own, every version, newest first. Undefined until the first answer. */
  applications: Detail[] | undefined;
  /** Shown in their place, with 重试. @default none */
  error?: unknown;
  /** Asks for them again. */
  onReload?(): void;
}

export interface DeskKind<Detail> {
  label: string;
  steps: { title: string; text: string }[];
  nameOf(application: Detail): string;
  renderDetail(application: Detail): ReactNode;
}

interface ApplicantDeskProps<Detail> extends ApplicantProps<Detail> {
  kind: DeskKind<Detail>;
  /** Why this user cannot apply. */
  barred?: string;
  /** Shown between the steps and the applications. */
  children?: ReactNode;
  /** Opens the form: empty, or filled from a rejected version. */
  onFill(previous?: Detail): unknown;
}

const Steps = styled.ol`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  gap: 16px 24px;
  counter-reset: step;
  > li {
    display: grid;
    grid-template-columns: 28px minmax(0, 1fr);
    align-content: start;
    gap: 0 10px;
    &::before {
      content: counter(step);
      counter-increment: step;
      grid-row: span 2;
      height: 28px;
      border-radius: 50%;
      background: ${token.accentSoft};
      color: ${token.accent};
      font-weight: 600;
      line-height: 28px;
      text-align: center;
    }
  }
  b {
    font-weight: 600;
    line-height: 28px;
  }
`;

/** How applying works, the way to start, and each version so far with its outcome. */
export function ApplicantDesk<Detail extends Audited & AuditFacts>({
  kind,
  applications,
  error,
  onReload,
  barred,
  onFill,
  children,
}: ApplicantDeskProps<Detail>) {
  const [opened, setOpened] = useState<Detail>();
  if (!applications || error)
    return <Card>{error ? <FailureView error={error} onRetry={onReload} /> : <Skeleton />}</Card>;

  const waiting = applications.some(({ auditState }) => auditState === 0);
  const notice = waiting ? '申请正在审核，结果会通过站内消息通知您' : barred;
  const correctable = (one: Detail) => !notice && one.auditState === -1 && !one.superseded;
  return (
    <Stack>
      <Card>
        <Stack>
          <Steps>
            {kind.steps.map(({ title, text }) => (
              <li key={title}>
                <b>{title}</b>
                <Muted>{text}</Muted>
              </li>
            ))}
          </Steps>
          {notice ? (
            <Alert>{notice}</Alert>
          ) : (
            <Inline>
              <Button
                variant={applications.some(correctable) ? 'default' : 'primary'}
                icon={<FilePenLine />}
                onClick={() => onFill()}
              >
                填写{kind.label}
              </Button>
            </Inline>
          )}
        </Stack>
      </Card>
      {children}
      {applications.map((application) => (
        <Card key={application.id} as="article">
          <Stack>
            <Spread>
              <ApplicationHead application={application} name={kind.nameOf(application)} />
              <Inline>
                <Button onClick={() => setOpened(application)}>详情</Button>
                {correctable(application) && (
                  <Button variant="primary" onClick={() => onFill(application)}>
                    修改并重新提交
                  </Button>
                )}
              </Inline>
            </Spread>
            {application.auditState === -1 && (
              <Alert tone={application.superseded ? 'neutral' : 'warning'}>
                驳回原因：{application.auditOpinion}
              </Alert>
            )}
          </Stack>
        </Card>
      ))}
      {opened && (
        <Dialog
          title={`${kind.label}详情`}
          size="large"
          printable
          onClose={() => setOpened(undefined)}
        >
          {kind.renderDetail(opened)}
        </Dialog>
      )}
    </Stack>
  );
}
