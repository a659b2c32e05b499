import type { FollowableProduct } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { kindOf, messageOf } from '../../../foundation/feedback/failure.ts';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Card, Inline, Muted, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { Link, type Destination } from '../../../foundation/primitives/Link.tsx';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView, StateView } from '../../../foundation/primitives/StateView.tsx';
import { textLink } from '../../../foundation/primitives/textLink.ts';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import {
  bankNamesOf,
  FollowButton,
  Lines,
  ProductFigures,
  type ProductActions,
} from './productParts.tsx';

export interface ProductDetailViewProps extends ProductActions {
  /** Undefined until it has loaded. */
  product: FollowableProduct | undefined;
  /** Shown in place of the product, with 重试. @default none */
  error?: unknown;
  /** Asks for the product again. */
  onReload?(): void;
  /** The list of all products. Without it there is no link back. */
  catalogue?: Destination;
}

const Frame = styled(Stack)`
  max-width: 960px;
  gap: 12px;
  overflow-wrap: anywhere;
  > a {
    justify-self: start;
    ${textLink}
  }
  > div {
    display: grid;
    gap: 24px;
    padding: 24px;
    ${NARROW} {
      padding: 16px;
    }
  }
  h2 {
    margin: 0 0 4px;
    font-size: 22px;
    font-weight: 600;
  }
`;

const Pair = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
  gap: 24px;
`;

function Terms(props: ProductActions & { product: FollowableProduct }) {
  const { product, onFollow, onApply, onEnquire } = props;
  return (
    <>
      <Spread>
        <div>
          <h2>{product.productName}</h2>
          <Muted>{product.summary}</Muted>
        </div>
        <Inline>
          <FollowButton product={product} onFollow={onFollow} />
          {product.onOffer && onEnquire && (
            <Button onClick={() => onEnquire(product.id)}>先咨询</Button>
          )}
          {product.onOffer && onApply && (
            <Button variant="primary" onClick={() => onApply([product.id])}>
              申请贷款
            </Button>
          )}
        </Inline>
      </Spread>
      {!product.onOffer && (
        <Alert tone="warning">该产品已下架，不再接受新的申请；已提交的申请照常办理。</Alert>
      )}
      <ProductFigures product={product} />
      <Descriptions
        items={[
          { label: '产品分类', value: product.categoryName },
          { label: '担保方式', value: product.guarantee },
          { label: '承办银行', value: bankNamesOf(product) },
        ]}
      />
      <Pair>
        <Section title="申请条件">
          <Lines text={product.conditions} />
        </Section>
        <Section title="所需材料">
          <Lines text={product.materials} />
        </Section>
      </Pair>
      <Muted>申请经园区初审后，由各承办银行分别审批。实际额度、利率和期限以银行的授信为准。</Muted>
    </>
  );
}

/** One product's terms, conditions and documents, with the ways to ask for it. */
export function ProductDetailView(props: ProductDetailViewProps) {
  const { product, error, onReload, catalogue } = props;
  function body() {
    if (kindOf(error) === 'notFound')
      return <StateView state="notFound" description={messageOf(error)} />;
    if (error) return <FailureView error={error} onRetry={onReload} />;
    return product ? <Terms {...props} product={product} /> : <Skeleton lines={8} />;
  }
  return (
    <Frame>
      {catalogue && <Link to={catalogue}>← 全部产品</Link>}
      <Card>{body()}</Card>
    </Frame>
  );
}
