import { forwardRef, type ButtonHTMLAttributes, type MouseEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useRunning } from '../state/useRunning.ts';
import { plainButton } from '../theme/mixins.ts';
import { ScopedButton } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';
import { useWording } from '../theme/wording.tsx';
import { Spinner } from './Spinner.tsx';
import { linkButton } from './textLink.ts';

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> {
  /** A view has one `primary`; `link` is for table rows; `quiet` has no frame. @default 'default' */
  variant?: 'default' | 'primary' | 'link' | 'quiet';
  /** Marks an action that destroys something. @default false */
  danger?: boolean;
  /** Without children the button is square, and needs an `aria-label`. */
  icon?: ReactNode;
  /** Shows a spinner and ignores clicks. @default false */
  busy?: boolean;
  /** While a promise that it returns is pending, the button ignores clicks; with an icon it also spins. */
  onClick?(event: MouseEvent<HTMLButtonElement>): unknown;
}

const Frame = styled(ScopedButton)`
  ${plainButton}
  --colour: ${token.accent};
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: ${token.controlHeight};
  padding: 0 14px;
  border: 1px solid ${token.borderStrong};
  border-radius: ${token.radius};
  background: ${token.surface};
  color: ${token.text};
  white-space: nowrap;
  svg {
    width: 16px;
    height: 16px;
  }
  &:hover {
    border-color: var(--colour);
    color: var(--colour);
  }
  &[data-danger] {
    --colour: ${token.danger};
    color: var(--colour);
  }
  &[data-square] {
    width: ${token.controlHeight};
    padding: 0;
  }
  &[data-variant='primary'] {
    border-color: transparent;
    background: var(--colour);
    color: ${token.onAccent};
    font-weight: 500;
    &:hover {
      color: ${token.onAccent};
      filter: brightness(0.92);
    }
  }
  &[data-variant='quiet'] {
    border-color: transparent;
    background: none;
    color: ${token.textMuted};
    &:hover,
    &[aria-expanded='true'] {
      background: ${token.surfaceHover};
      color: ${token.text};
    }
  }
  &[data-variant='link'] {
    height: auto;
    padding: 0;
    border: 0;
    background: none;
    ${linkButton}
  }
  &:disabled {
    opacity: 0.45;
    pointer-events: none;
  }
  &[aria-busy] {
    cursor: progress;
  }
`;

export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { variant = 'default', danger, icon, busy, onClick, children, ...rest },
  ref,
) {
  const say = useWording();
  const [[running], start] = useRunning();
  const spinning = busy || (running && icon !== undefined);

  function click(event: MouseEvent<HTMLButtonElement>) {
    // Not `disabled`: that would drop the keyboard's focus.
    if (busy || running) return event.preventDefault();
    start('click', () => onClick?.(event));
  }

  return (
    <Frame
      ref={ref}
      type="button"
      title={say(rest['aria-label'])}
      data-variant={variant}
      data-danger={danger || undefined}
      data-square={children === undefined || undefined}
      aria-busy={spinning || undefined}
      onClick={click}
      {...rest}
      aria-label={say(rest['aria-label'])}
    >
      {spinning ? <Spinner /> : icon}
      {say(children)}
    </Frame>
  );
});
