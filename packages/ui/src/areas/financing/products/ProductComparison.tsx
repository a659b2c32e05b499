import {
  monthsText,
  productAmountText,
  productRateText,
  type LoanProduct,
} from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import type { Identified } from '../../../patterns/list/listTypes.ts';
import { Table } from '../../../patterns/list/Table.tsx';
import { TableFrame } from '../../../patterns/list/TableFrame.ts';
import { bankNamesOf, Lines, type ProductActions } from './productParts.tsx';

interface ProductComparisonProps extends Pick<ProductActions, 'onApply'> {
  products: readonly LoanProduct[];
  onClose(): void;
}

interface Aspect {
  label: string;
  show(product: LoanProduct): ReactNode;
  /** The products with the highest score get the mark, unless all score the same. */
  best?: { mark: string; score(product: LoanProduct): number };
}

const aspects: Aspect[] = [
  {
    label: '额度',
    show: (product) => `${productAmountText(product)} 万元`,
    best: { mark: '上限最高', score: (product) => Number(product.maxAmount) },
  },
  {
    label: '年利率',
    show: (product) => `${productRateText(product)}%`,
    best: { mark: '起点最低', score: (product) => -Number(product.minRate) },
  },
  {
    label: '最长期限',
    show: (product) => monthsText(product.maxTermMonths),
    best: { mark: '最长', score: (product) => product.maxTermMonths },
  },
  { label: '担保方式', show: (product) => product.guarantee },
  { label: '承办银行', show: bankNamesOf },
  { label: '申请条件', show: (product) => <Lines text={product.conditions} /> },
  { label: '所需材料', show: (product) => <Lines text={product.materials} /> },
];

const Frame = styled(TableFrame)`
  && {
    td,
    th {
      vertical-align: top;
    }
    td {
      min-width: 11em;
      overflow-wrap: anywhere;
      white-space: normal;
    }
    thead th:not(:first-child) {
      color: ${token.text};
      font-size: 15px;
      font-weight: 600;
    }
    tr > :first-child {
      left: 0;
      width: 1%;
      border-top-width: 0;
    }
    tbody th {
      top: auto;
    }
    thead tr > :first-child {
      z-index: 2;
      border-top-width: 1px;
    }
    /* Two products fit side by side on a phone. */
    ${NARROW} {
      font-size: 13px;
      tr > :is(td, th) {
        padding: 8px 6px;
      }
      td {
        min-width: 7.5em;
      }
      thead th:not(:first-child) {
        font-size: inherit;
        white-space: normal;
      }
    }
  }
`;

function markOf({ best }: Aspect, product: LoanProduct, all: readonly LoanProduct[]) {
  if (!best) return null;
  const scores = all.map((one) => best.score(one));
  const top = Math.max(...scores);
  return (
    best.score(product) === top &&
    top > Math.min(...scores) && <Tag tone="success">{best.mark}</Tag>
  );
}

export const ProductComparison = ({ products, onApply, onClose }: ProductComparisonProps) => (
  <Dialog
    title="产品对比"
    size={products.length > 2 ? 'wide' : 'large'}
    footer={
      onApply && (
        <Button variant="primary" onClick={() => onApply(products.map(({ id }) => id))}>
          一并申请
        </Button>
      )
    }
    onClose={onClose}
  >
    <Frame role="group" aria-label="对比表" tabIndex={0}>
      <Table<Aspect & Identified>
        rows={aspects.map((aspect) => ({ ...aspect, id: aspect.label }))}
        columns={[
          { id: 'aspect', header: '产品', rowHeader: true, cell: ({ label }) => label },
          ...products.map((product) => ({
            id: product.id,
            header: product.productName,
            cell: (aspect: Aspect) => (
              <Inline>
                {aspect.show(product)}
                {markOf(aspect, product, products)}
              </Inline>
            ),
          })),
        ]}
      />
    </Frame>
  </Dialog>
);
