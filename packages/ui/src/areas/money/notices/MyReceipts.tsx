import { groupDigits, type Page, type Receipt } from '@biopark/domain/internal';
import { Muted, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { ListProps, ListQuery } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { Aside } from '../billing/BillStateTag.tsx';
import { PayerCard, PayerCards } from '../billing/PayerCards.tsx';

export interface MyReceiptsProps extends ListProps<Page<Receipt>, ListQuery> {
  /** Fetches a receipt's 收据. Without it there is no 下载收据. */
  onDownload?(id: string): Promise<File>;
}

function purposeOf({ lines, credit, kind }: Receipt): string {
  const [first] = lines;
  return [
    first && first.label + (lines.length > 1 ? `等 ${lines.length} 张账单` : ''),
    credit && `${kind === 'refund' ? '退还' : '转入'}预收款 ${groupDigits(credit)} 元`,
  ]
    .filter(Boolean)
    .join('，');
}

/** What a company has paid and got back, as cards that suit a phone. */
export function MyReceipts(props: MyReceiptsProps) {
  const { onDownload } = props;
  const list = useListController(props);
  return (
    <Stack aria-busy={list.loading}>
      <PayerCards list={list} label="缴费记录" hint="园区登记收款后，会显示在这里">
        {list.page?.rows.map((receipt) => (
          <PayerCard as="li" key={receipt.id}>
            <Spread>
              <h2>{receipt.paidOn}</h2>
              {receipt.kind === 'refund' ? (
                <Tag tone="warning">园区退款</Tag>
              ) : (
                <Tag tone="success">已到账</Tag>
              )}
            </Spread>
            <Muted>{purposeOf(receipt)}</Muted>
            <div>
              <strong>{groupDigits(receipt.amount)}</strong> <Muted>元 · {receipt.method}</Muted>
            </div>
            <Spread>
              <Aside>{receipt.receiptNo}</Aside>
              {onDownload && (
                <DownloadButton
                  variant="link"
                  aria-label={`下载收据：${receipt.receiptNo}`}
                  fetchFile={() => onDownload(receipt.id)}
                >
                  下载收据
                </DownloadButton>
              )}
            </Spread>
          </PayerCard>
        ))}
      </PayerCards>
    </Stack>
  );
}
