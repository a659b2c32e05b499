import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { token } from '../theme/tokens.ts';
import { Worded } from '../theme/wording.tsx';

const Heading = styled.h3`
  display: flex;
  align-items: center;
  gap: 12px;
  margin: 0 0 12px;
  font-size: inherit;
  font-weight: 600;
  &::after {
    content: '';
    flex: 1;
    border-top: 1px solid ${token.border};
  }
`;

/** A titled part of a dialog. */
export const Section = ({ title, children }: { title: string; children: ReactNode }) => (
  <section>
    <Heading>
      <Worded>{title}</Worded>
    </Heading>
    {children}
  </section>
);
