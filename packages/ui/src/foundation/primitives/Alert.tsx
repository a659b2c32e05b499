import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { tones, type Tone } from '../theme/mixins.ts';
import { ScopedDiv } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';
import { Worded } from '../theme/wording.tsx';
import { ToneIcon } from './ToneIcon.tsx';

export interface AlertProps {
  /** @default 'info' */
  tone?: Tone;
  /** The message. */
  children: ReactNode;
}

const Box = styled(ScopedDiv)`
  ${tones}
  display: flex;
  gap: 8px;
  padding: 8px 12px;
  border-radius: ${token.radius};
  background: var(--tone-soft);
  color: ${token.text};
  > div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
`;

/** A message that stays in the page, unlike a toast. */
export const Alert = ({ tone = 'info', children }: AlertProps) => (
  <Box data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
    <ToneIcon tone={tone} />
    <div>
      <Worded>{children}</Worded>
    </div>
  </Box>
);
