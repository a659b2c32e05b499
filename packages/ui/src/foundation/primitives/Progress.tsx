import { keyframes, styled } from 'styled-components';
import { ScopedDiv } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';

export interface ProgressProps {
  /** What is under way, for screen readers. */
  label: string;
  /** From 0 to 1. @default unknown: the bar sweeps */
  value?: number;
}

const sweep = keyframes`
  from { transform: translateX(-100%); }
  to { transform: translateX(340%); }
`;

const Track = styled(ScopedDiv)`
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: ${token.accentSoft};
  > div {
    height: 100%;
    border-radius: inherit;
    background: ${token.accent};
    transition: width 0.2s;
  }
  &:not([aria-valuenow]) > div {
    animation: ${sweep} 1.1s ease-in-out infinite;
  }
`;

export function Progress({ label, value }: ProgressProps) {
  const percent = value === undefined ? undefined : Math.round(value * 100);
  return (
    <Track role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div style={{ width: `${percent ?? 30}%` }} />
    </Track>
  );
}
