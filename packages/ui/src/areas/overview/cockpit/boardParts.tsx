import { groupDigits, type BoardFigure } from '@biopark/domain/internal';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Card, Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { orDash } from '../../../foundation/primitives/orDash.tsx';
import { NARROW, plainList, tones } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { ListCard, ListStrip } from '../../../patterns/list/listParts.tsx';

/** Turns one of the app's paths into a link, or gives undefined where the user may not go. */
export type LinkToPath = (path: string) => Destination | undefined;

export const Board = styled(Stack)`
  gap: 12px;
  padding-bottom: 16px;
`;

/** Text that is a link where there is somewhere to go. */
export const MaybeLink = ({
  to,
  children,
}: {
  to: Destination | undefined;
  children: ReactNode;
}) => (to ? <TextLink to={to}>{children}</TextLink> : <span>{children}</span>);

const Tiles = styled.ul`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(156px, 1fr));
  gap: 12px;
`;

const Tile = styled(Card)`
  ${tones}
  position: relative;
  display: grid;
  align-content: start;
  gap: 2px;
  padding: 14px 16px;

  > :first-child {
    display: flex;
    align-items: center;
    justify-content: space-between;
    color: ${token.textMuted};
  }

  /* The whole tile is the link. */
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  &:has(a:hover) {
    border-color: ${token.accent};
  }

  strong {
    font-size: 26px;
    font-weight: 600;
    line-height: 36px;

    ${NARROW} {
      font-size: 20px;
    }
  }

  &[data-tone] strong {
    color: var(--tone);
  }

  small {
    color: ${token.textMuted};
    font-size: 12px;
  }
`;

export const FigureTiles = ({
  figures,
  linkTo,
}: {
  figures: BoardFigure[];
  linkTo: LinkToPath;
}) => (
  <Tiles aria-label="主要指标">
    {figures.map(({ label, value, unit, note, tone, link }) => {
      const to = link ? linkTo(link) : undefined;
      return (
        <Tile as="li" key={label} data-tone={tone}>
          <MaybeLink to={to}>
            {label}
            {to && <ChevronRight size={14} />}
          </MaybeLink>
          <div>
            <strong>{orDash(value && groupDigits(value))}</strong> {value && <Muted>{unit}</Muted>}
          </div>
          {note && <small>{note}</small>}
        </Tile>
      );
    })}
  </Tiles>
);

const Body = styled.div`
  padding: 4px 16px 16px;
`;

interface PanelProps {
  title: string;
  /** The whole list. */
  to?: Destination;
  children: ReactNode;
}

export const Panel = ({ title, to, children }: PanelProps) => (
  <ListCard as="section" aria-label={title}>
    <ListStrip>
      <h2>{title}</h2>
      {to && <TextLink to={to}>查看全部</TextLink>}
    </ListStrip>
    <Body>{children}</Body>
  </ListCard>
);
