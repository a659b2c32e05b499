import {
  monthsText,
  productAmountText,
  productRateText,
  type FollowableProduct,
  type LoanProduct,
} from '@biopark/domain/internal';
import { Star } from 'lucide-react';
import { styled } from 'styled-components';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { token } from '../../../foundation/theme/tokens.ts';

export interface ProductActions {
  /** Without it there is no 关注. After it the host supplies the new product. */
  onFollow?(follow: { id: string; followed: boolean }): Promise<unknown>;
  /** Starts one loan application for these products. Without it there is no 申请贷款. */
  onApply?(productIds: string[]): void;
  /** Starts a short request to the park, about one product or none. Without it there is none. */
  onEnquire?(productId?: string): void;
}

export const bankNamesOf = ({ bankList }: LoanProduct): string =>
  bankList.map(({ bankName }) => bankName).join('、');

export const ProductFigures = ({ product }: { product: LoanProduct }) => (
  <Figures
    label={`${product.productName}的额度、利率与期限`}
    items={[
      { label: '额度（万元）', value: productAmountText(product) },
      { label: '年利率（%）', value: productRateText(product) },
      { label: '最长期限', value: monthsText(product.maxTermMonths) },
    ]}
  />
);

const Bullets = styled.ul`
  display: grid;
  gap: 4px;
  margin: 0;
  padding-left: 1.2em;
  overflow-wrap: anywhere;
  li::marker {
    color: ${token.accent};
  }
`;

/** A text's lines as a list. */
export function Lines({ text }: { text: string | null | undefined }) {
  const lines = new Set((text ?? '').split('\n').map((line) => line.trim()));
  lines.delete('');
  if (lines.size === 0) return '--';
  return (
    <Bullets>
      {[...lines].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </Bullets>
  );
}

export function FollowButton({
  product: { id, followed, onOffer },
  onFollow,
}: { product: FollowableProduct } & Pick<ProductActions, 'onFollow'>) {
  const { attempt, toast } = useFeedback();
  if (!onFollow || !(onOffer || followed)) return null;
  const toggle = () =>
    attempt(async () => {
      await onFollow({ id, followed: !followed });
      toast(followed ? '已取消关注' : '已关注，额度、利率或期限调整时会通知您');
    });
  return (
    <Button
      variant="quiet"
      icon={followed ? <Star fill={token.warning} stroke={token.warning} /> : <Star />}
      onClick={toggle}
    >
      {followed ? '已关注' : '关注'}
    </Button>
  );
}
