import { formatInstant, type Loan } from '@biopark/domain/internal';
import { Alert, Button } from '@biopark/ui';
import { useNavigate } from 'react-router';

const productsOf = ({ productList }: Loan) =>
  productList.map(({ productName }) => productName).join('、') || '未选产品';

/** Offers the user's drafts to one who is about to start another. */
export function SavedDrafts({ drafts }: { drafts: readonly Loan[] }) {
  const navigate = useNavigate();
  if (drafts.length === 0) return null;
  return (
    <Alert>
      您有 {drafts.length} 份未提交的草稿，可以接着填写；在下面填写则另起一份。
      {drafts.map((draft) => (
        <div key={draft.id}>
          {`${draft.companyName}，${productsOf(draft)}，${formatInstant(draft.updateTime)} 保存 `}
          <Button variant="link" onClick={() => void navigate(`/loanApply?id=${draft.id}`)}>
            继续填写
          </Button>
        </div>
      ))}
    </Alert>
  );
}
