import { CloudAlert, Compass, Inbox, LockKeyhole, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { kindOf, messageOf } from '../feedback/failure.ts';
import { tones, type Tone } from '../theme/mixins.ts';
import { ScopedDiv } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';
import { Worded } from '../theme/wording.tsx';
import { Button } from './Button.tsx';
import { Muted } from './layout.ts';

export interface StateViewProps {
  /** Decides the icon, the colour and the title. */
  state: 'empty' | 'error' | 'forbidden' | 'notFound' | 'gone';
  /** A sentence on the cause or the next step. @default none */
  description?: string;
  /** A button that leads on. @default none */
  action?: ReactNode;
}

const looks: Record<StateViewProps['state'], { title: string; icon: LucideIcon; tone: Tone }> = {
  empty: { title: '暂无数据', icon: Inbox, tone: 'neutral' },
  error: { title: '加载失败', icon: CloudAlert, tone: 'danger' },
  forbidden: { title: '无权访问', icon: LockKeyhole, tone: 'warning' },
  notFound: { title: '页面不存在', icon: Compass, tone: 'info' },
  gone: { title: '记录不存在', icon: Compass, tone: 'neutral' },
};

const Centre = styled(ScopedDiv)`
  ${tones}
  display: grid;
  justify-items: center;
  gap: 4px;
  padding: 48px 16px;
  text-align: center;
  > svg {
    box-sizing: content-box;
    margin-bottom: 8px;
    padding: 18px;
    border-radius: 50%;
    background: var(--tone-soft);
    color: var(--tone);
  }
  > strong {
    color: ${token.text};
    font-size: 16px;
    font-weight: 600;
  }
  > button {
    margin-top: 12px;
  }
`;

/** What stands where there is no content to show. */
export function StateView({ state, description, action }: StateViewProps) {
  const { title, icon: Icon, tone } = looks[state];
  return (
    <Centre data-tone={tone} role={state === 'error' ? 'alert' : undefined}>
      <Icon size={28} strokeWidth={1.6} />
      <strong>
        <Worded>{title}</Worded>
      </strong>
      {description && (
        <Muted>
          <Worded>{description}</Worded>
        </Muted>
      )}
      {action}
    </Centre>
  );
}

/** A failed load, with its cause, and 重试 where trying again can help. */
export function FailureView({
  error,
  onRetry,
}: {
  /** What the load threw. Its `message` is shown. */
  error: unknown;
  /** Without it there is no 重试. */
  onRetry?(): void;
}) {
  const kind = kindOf(error);
  if (kind === 'forbidden' || kind === 'notFound')
    return <StateView state={kind === 'notFound' ? 'gone' : kind} description={messageOf(error)} />;
  return (
    <StateView
      state="error"
      description={messageOf(error)}
      action={onRetry && <Button onClick={() => onRetry()}>重试</Button>}
    />
  );
}
