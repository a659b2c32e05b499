import { groupDigits, type CatalogueItem } from '@biopark/domain/internal';
import { Handshake, Microscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Card, Inline, Muted, Spread } from '../../../foundation/primitives/layout.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Thumbnail } from '../../../patterns/files/Thumbnail.tsx';
import { categoryOf, tagsOf } from './itemParts.tsx';

const Frame = styled(Card)`
  display: flex;
  flex-direction: column;
  gap: 12px;
  box-shadow: none;
  overflow-wrap: anywhere;

  h3 {
    margin: 0;
    font-size: 16px;
    font-weight: 600;
  }
  > :first-child {
    display: grid;
    grid-template-columns: 72px minmax(0, 1fr);
    gap: 12px;

    > div {
      display: grid;
      align-content: start;
      gap: 2px;
    }
  }
  > :last-child {
    margin-top: auto;
  }
  strong {
    color: ${token.accent};
    font-size: 18px;
  }
`;

const Emblem = styled.span`
  display: grid;
  place-items: center;
  height: 72px;
  border-radius: ${token.radius};
  background: ${token.accentSoft};
  color: ${token.accent};
`;

export function ShelfCard({ item, children }: { item: CatalogueItem; children: ReactNode }) {
  const [picture] = item.img;
  const Icon = item.mark === 'device' ? Microscope : Handshake;
  return (
    <Frame as="article" aria-label={item.name}>
      <div>
        {picture ? (
          <Thumbnail file={picture} size={72} />
        ) : (
          <Emblem>
            <Icon size={30} aria-hidden />
          </Emblem>
        )}
        <div>
          <h3>{item.name}</h3>
          <Muted>{[categoryOf(item), item.num].filter(Boolean).join(' · ')}</Muted>
          <Muted>{item.belongCompany}</Muted>
        </div>
      </div>
      {tagsOf(item.mainFunc)}
      <Spread>
        <span>
          <strong>{groupDigits(item.price)}</strong> 元
        </span>
        <Inline>{children}</Inline>
      </Spread>
    </Frame>
  );
}
