import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { NARROW, plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';

export interface SiteStepsProps {
  /** In order. */
  steps: readonly { title: string; text: ReactNode }[];
}

const Track = styled.ol`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  gap: 40px 24px;
  counter-reset: step;
  > li {
    position: relative;
    padding-top: 68px;
    counter-increment: step;
    &::before {
      content: counter(step);
      position: absolute;
      top: 0;
      left: 0;
      width: 48px;
      border-radius: 50%;
      background: ${token.accent};
      color: ${token.onAccent};
      font-size: 20px;
      font-weight: 600;
      line-height: 48px;
      text-align: center;
    }
    &:not(:last-child)::after {
      content: '';
      position: absolute;
      inset: 23px -12px auto 60px;
      border: 1px dashed ${token.borderStrong};
    }
    > h2 {
      margin-bottom: 8px;
      font-size: 20px;
    }
    > div {
      color: ${token.textMuted};
      font-size: 15px;
    }
  }
  ${NARROW} {
    grid-template-columns: minmax(0, 1fr);
    gap: 24px;
    > li {
      padding: 10px 0 0 64px;
      &:not(:last-child)::after {
        inset: 56px auto -16px 23px;
      }
    }
  }
`;

/** A numbered procedure: across the page, or down a phone. */
export const SiteSteps = ({ steps }: SiteStepsProps) => (
  <Track>
    {steps.map(({ title, text }, index) => (
      <li key={index}>
        <h2>{title}</h2>
        <div>{text}</div>
      </li>
    ))}
  </Track>
);
