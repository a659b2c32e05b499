import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { tones, type Tone } from '../theme/mixins.ts';
import { ScopedSpan } from '../theme/scope.tsx';
import { Worded } from '../theme/wording.tsx';

export interface TagProps {
  /** @default 'neutral' */
  tone?: Tone;
  /** The text. */
  children: ReactNode;
}

const Pill = styled(ScopedSpan)`
  ${tones}
  display: inline-flex;
  align-items: center;
  gap: 5px;
  padding: 0 8px;
  border-radius: 11px;
  background: var(--tone-soft);
  color: var(--tone);
  font-size: 12px;
  font-weight: 500;
  line-height: 22px;
  vertical-align: top;
  white-space: nowrap;
  &::before {
    content: '';
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: currentColor;
  }
`;

/** A record's state. The words carry the meaning; the colour only repeats it. */
export const Tag = ({ tone = 'neutral', children }: TagProps) => (
  <Pill data-tone={tone}>
    <Worded>{children}</Worded>
  </Pill>
);
