import {
  groupDigits,
  monthName,
  type Page,
  type PaymentNotice,
  type PaymentNoticeDetail,
} from '@biopark/domain/internal';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { ListProps, ListQuery } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useOpenedRecord } from '../../../patterns/list/useOpenedRecord.ts';
import { Aside } from '../billing/BillStateTag.tsx';
import { PayerCard, PayerCards } from '../billing/PayerCards.tsx';
import { NoticeStateTag } from './NoticeStateTag.tsx';

const NoticeDialog = onDemand(async () => (await import('./NoticeDialog.tsx')).NoticeDialog);

export interface MyNoticesProps extends ListProps<Page<PaymentNotice>, ListQuery> {
  /** Fetches a notice with its bills and payees. */
  loadDetail(id: string, options: { signal: AbortSignal }): Promise<PaymentNoticeDetail>;
  /** Fetches a notice's PDF. Without it there is no 下载 PDF. */
  onDownload?(id: string): Promise<File>;
}

function hintOf({ state, laterNo, amount, remaining, dueDate }: PaymentNotice): string {
  if (state === 'paid') return '';
  if (laterNo) return `请以 ${laterNo} 为准`;
  if (remaining !== amount) return `尚需缴纳 ${groupDigits(remaining)} 元`;
  return dueDate ? `缴费日期 ${dueDate}` : '请尽快缴纳';
}

/** A company's own notices, the latest first, as cards that suit a phone. */
export function MyNotices(props: MyNoticesProps) {
  const { loadDetail, onDownload } = props;
  const list = useListController(props);
  const [openId, setOpenId] = useOpenedRecord(props);
  return (
    <Stack aria-busy={list.loading}>
      <PayerCards list={list} label="缴费通知单" hint="园区每月出具的缴费通知单，会显示在这里">
        {list.page?.rows.map((notice) => (
          <PayerCard as="li" key={notice.id}>
            <Spread>
              <h2>{monthName(notice.month)}</h2>
              <NoticeStateTag state={notice.state} />
            </Spread>
            <Muted>{notice.noticeNo}</Muted>
            <div>
              <Muted>应缴</Muted> <strong>{groupDigits(notice.amount)}</strong> <Muted>元</Muted>
            </div>
            <Spread>
              <Aside>{hintOf(notice)}</Aside>
              <Button
                variant="link"
                aria-label={`查看通知单：${notice.noticeNo}`}
                onClick={() => setOpenId(notice.id)}
              >
                查看通知单
              </Button>
            </Spread>
          </PayerCard>
        ))}
      </PayerCards>
      {openId && (
        <NoticeDialog
          key={openId}
          load={(signal) => loadDetail(openId, { signal })}
          actions={({ id }) =>
            onDownload && <DownloadButton fetchFile={() => onDownload(id)}>下载 PDF</DownloadButton>
          }
          onClose={() => setOpenId(null)}
        />
      )}
    </Stack>
  );
}
