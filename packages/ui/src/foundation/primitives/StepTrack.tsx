import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { NARROW, plainList } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';
import { ForScreenReaders } from './layout.ts';

interface StepTrackProps {
  label: string;
  steps: readonly { name: string; detail?: ReactNode }[];
  /** How many are finished. @default 0 */
  done?: number;
  /** Whether the first unfinished step is under way. @default false */
  active?: boolean;
}

const Track = styled.ol`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
  gap: 12px 8px;
  > li {
    display: grid;
    grid-template-columns: 24px minmax(0, 1fr);
    align-content: start;
    gap: 0 8px;
    overflow-wrap: anywhere;
    > i {
      display: grid;
      place-content: center;
      height: 24px;
      border-radius: 50%;
      background: ${token.surfaceHover};
      color: ${token.textMuted};
      font-size: 12px;
      font-style: normal;
      font-weight: 600;
    }
    > b {
      display: flex;
      align-items: center;
      gap: 8px;
      font-weight: 500;
      line-height: 24px;
    }
    > small {
      grid-column: 2;
      color: ${token.textMuted};
      font-size: 12px;
      white-space: pre-line;
    }
    &:not(:last-child) > b::after {
      content: '';
      flex: 1;
      border-top: 1px solid ${token.borderStrong};
    }
    &[data-done] > i {
      background: ${token.accentSoft};
      color: ${token.accent};
    }
    &[aria-current] > i {
      background: ${token.accent};
      color: ${token.onAccent};
    }
  }
  ${NARROW} {
    grid-template-columns: minmax(0, 1fr);
    > li:not(:last-child) > b::after {
      content: none;
    }
  }
`;

/** Numbered steps in a row, and how far something has come along them. */
export const StepTrack = ({ label, steps, done = 0, active = false }: StepTrackProps) => (
  <Track aria-label={label}>
    {steps.map(({ name, detail }, index) => (
      <li
        key={name}
        data-done={index < done || undefined}
        aria-current={active && index === done ? 'step' : undefined}
      >
        <i aria-hidden>{index < done ? <Check size={14} /> : index + 1}</i>
        <b>
          {name}
          {index < done && <ForScreenReaders>（已完成）</ForScreenReaders>}
        </b>
        {detail && <small>{detail}</small>}
      </li>
    ))}
  </Track>
);
