import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link, type Destination } from '../../../foundation/primitives/Link.tsx';
import { focusRing, NARROW, plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';

export interface QueueCardsProps {
  /** A card for each, leading to its rows. */
  queues: { label: string; count: number; icon: ReactNode; to: Destination }[];
}

const Cards = styled.ul`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(216px, 1fr));
  gap: 12px;
  a {
    display: flex;
    align-items: center;
    gap: 12px;
    box-sizing: border-box;
    height: 100%;
    padding: 12px 14px;
    border: 1px solid ${token.border};
    border-radius: ${token.radiusLarge};
    background: ${token.surface};
    box-shadow: ${token.shadow};
    color: ${token.textMuted};
    text-decoration: none;
    ${focusRing}
    &:hover {
      border-color: ${token.accent};
    }
    > svg:first-child {
      box-sizing: content-box;
      flex: none;
      width: 20px;
      height: 20px;
      padding: 10px;
      border-radius: ${token.radiusLarge};
      background: ${token.accentSoft};
      color: ${token.accent};
    }
    > span {
      display: grid;
      flex: 1;
    }
  }
  strong {
    color: ${token.text};
    font-size: 22px;
    font-weight: 600;
    line-height: 28px;
  }

  ${NARROW} {
    grid-template-columns: repeat(2, minmax(0, 1fr));

    a > svg:first-child {
      display: none;
    }
  }
`;

/** What waits for the user, each card leading to its rows. */
export const QueueCards = ({ queues }: QueueCardsProps) => (
  <Cards>
    {queues.map(({ label, count, icon, to }) => (
      <li key={label}>
        <Link to={to}>
          {icon}
          <span>
            {label}
            <strong>{count}</strong>
          </span>
          <ChevronRight size={16} />
        </Link>
      </li>
    ))}
  </Cards>
);
