import type { FollowableProduct } from '@biopark/domain/internal';
import { Landmark } from 'lucide-react';
import { styled } from 'styled-components';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Card, Inline, Spread } from '../../../foundation/primitives/layout.ts';
import { Link, type Destination } from '../../../foundation/primitives/Link.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { textLink } from '../../../foundation/primitives/textLink.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { bankNamesOf, FollowButton, ProductFigures, type ProductActions } from './productParts.tsx';

interface ProductCardProps extends ProductActions {
  product: FollowableProduct;
  to: Destination;
  selected: boolean;
  onSelectedChange(selected: boolean): void;
}

const Frame = styled(Card)`
  display: flex;
  flex-direction: column;
  gap: 12px;
  box-shadow: none;
  overflow-wrap: anywhere;
  &[data-selected] {
    border-color: ${token.accent};
    box-shadow: 0 0 0 1px ${token.accent};
  }
  h2 {
    margin: 0;
    font-size: 16px;
    font-weight: 600;
    a {
      ${textLink}
    }
  }
  p {
    display: flex;
    gap: 6px;
    margin: 0;
    color: ${token.textMuted};
    svg {
      flex: none;
      width: 14px;
      height: 1.5715em;
    }
  }
  dl {
    justify-content: space-between;
    gap: 8px 12px;
    padding: 10px 12px;
    border-radius: ${token.radius};
    background: ${token.surfaceMuted};
    > div:not(:last-child) {
      padding: 0;
      border: 0;
    }
    dd {
      font-size: 17px;
    }
  }
  > [role='group'] {
    margin-top: auto;
  }
`;

export function ProductCard(props: ProductCardProps) {
  const { product, to, selected, onSelectedChange, onFollow, onApply } = props;
  return (
    <Frame as="article" aria-label={product.productName} data-selected={selected || undefined}>
      <Spread>
        <h2>
          <Link to={to}>{product.productName}</Link>
        </h2>
        <Tag tone="info">{product.categoryName}</Tag>
      </Spread>
      <p>{product.summary}</p>
      <ProductFigures product={product} />
      <p>
        <Landmark aria-hidden /> {bankNamesOf(product)}
      </p>
      <Spread>
        <Checkbox value={selected} onValueChange={onSelectedChange}>
          {onApply ? '对比或一并申请' : '加入对比'}
        </Checkbox>
        <Inline>
          <FollowButton product={product} onFollow={onFollow} />
          {onApply && <Button onClick={() => onApply([product.id])}>申请</Button>}
        </Inline>
      </Spread>
    </Frame>
  );
}
