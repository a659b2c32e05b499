import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { plainButton } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';

interface SwitchProps {
  value: boolean;
  /** While a promise that it returns is pending, the switch ignores clicks. */
  onValueChange(value: boolean): unknown;
  /** Names it for screen readers; the children say how it stands. */
  'aria-label': string;
  children: ReactNode;
}

const Control = styled.button`
  ${plainButton}
  display: inline-flex;
  align-items: center;
  gap: 8px;
  border-radius: ${token.radius};
  color: ${token.textMuted};
  vertical-align: middle;

  &::before {
    content: '';
    width: 32px;
    height: 18px;
    border-radius: 9px;
    background: radial-gradient(circle, ${token.surface} 6.5px, transparent 7px) 0 0 / 18px 18px
      no-repeat ${token.textMuted};
    transition: background-position 120ms;
  }
  &[aria-checked='true'] {
    color: ${token.text};

    &::before {
      background-color: ${token.accent};
      background-position: 100% 0;
    }
  }
  &[aria-busy='true'] {
    cursor: progress;
  }
`;

/** Turns something on or off at once, outside any form. */
export function Switch({ value, onValueChange, ...rest }: SwitchProps) {
  const [busy, setBusy] = useState(false);

  async function flip() {
    if (busy) return;
    setBusy(true);
    try {
      await onValueChange(!value);
    } finally {
      setBusy(false);
    }
  }

  return (
    <Control
      {...rest}
      type="button"
      role="switch"
      aria-checked={value}
      aria-busy={busy}
      onClick={flip}
    />
  );
}
