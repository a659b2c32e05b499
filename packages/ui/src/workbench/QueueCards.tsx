import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link, type Destination } from '../primitives/Link.tsx';
import { focusRing, plainList } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';

export interface QueueCardsProps {
  /** A card for each, leading to its rows. */
  queues: { label: string; count: number; icon: ReactNode; to: Destination }[];
}

const Cards = styled.ul`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
  gap: 12px;
  a {
    display: flex;
    align-items: center;
    gap: 16px;
    padding: 20px;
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
      padding: 12px;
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
    font-size: 26px;
    font-weight: 600;
    line-height: 32px;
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
