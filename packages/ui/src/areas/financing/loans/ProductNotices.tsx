import type { Loan } from '@biopark/domain/internal';
import { Alert } from '../../../foundation/primitives/Alert.tsx';

/** What has been retired of the products that an application waits on. */
export const ProductNotices = ({ loan }: { loan: Loan }) => (
  <>
    {loan.productList.map(
      ({ id, productName, notice }) =>
        notice && (
          <Alert key={id} tone="warning">
            {productName}：{notice}。
          </Alert>
        ),
    )}
  </>
);
