import {
  monthsText,
  productAmountText,
  productRateText,
  type LoanProduct,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { token } from '../../../foundation/theme/tokens.ts';
import { Go } from './siteLinks.tsx';
import { Facts, Tile, Tiles, Vacant } from './siteStyles.ts';

export interface SiteProductsProps {
  /** The loans on offer. */
  products: readonly LoanProduct[];
  /** The app's path at which one is applied for. */
  pathOf(product: LoanProduct): string;
}

const Terms = styled.dl`
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 10px 16px;
  margin: auto 0 4px;
  padding: 16px 20px;
  border-radius: 10px;
  background: ${token.surfaceMuted};
  dt {
    color: ${token.textMuted};
    font-size: 13px;
  }
  dd {
    font-weight: 600;
  }
  > :first-child {
    grid-column: 1 / -1;
    dd {
      color: ${token.accent};
      font-size: 26px;
      line-height: 1.3;
    }
  }
`;

/** The banks' loan products, as visitors see them. */
export function SiteProducts({ products, pathOf }: SiteProductsProps) {
  if (products.length === 0) return <Vacant>暂无金融产品</Vacant>;
  return (
    <Tiles>
      {products.map((product) => (
        <Tile key={product.id}>
          <Facts>
            <Tag tone="info">{product.categoryName}</Tag>
            担保方式：{product.guarantee}
          </Facts>
          <h2>
            <Go path={pathOf(product)}>{product.productName}</Go>
          </h2>
          <p>{product.summary}</p>
          <Terms>
            {[
              ['参考年利率', `${productRateText(product)}%`],
              ['额度（万元）', productAmountText(product)],
              ['最长期限', monthsText(product.maxTermMonths)],
            ].map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </Terms>
          <Facts>{product.bankList.map(({ bankName }) => bankName).join('、')}</Facts>
        </Tile>
      ))}
    </Tiles>
  );
}
