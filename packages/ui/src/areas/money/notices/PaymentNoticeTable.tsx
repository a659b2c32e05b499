import {
  groupDigits,
  monthName,
  noticeTextLabels,
  paymentNoticeStateLabels,
  type NoticesIssued,
  type PaymentNotice,
  type PaymentNoticeDetail,
  type PaymentNoticePage,
  type PaymentNoticeQuery,
  type PaymentNoticeRequest,
} from '@biopark/domain/internal';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton, saveFetched } from '../../../patterns/files/DownloadButton.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { detailOf } from '../../../patterns/workflow/useActions.tsx';
import { Aside } from '../billing/BillStateTag.tsx';
import { NoticeStateTag } from './NoticeStateTag.tsx';

const NoticeDialog = onDemand(async () => (await import('./NoticeDialog.tsx')).NoticeDialog);
const IssueNoticeDialog = onDemand(
  async () => (await import('./IssueNoticeDialog.tsx')).IssueNoticeDialog,
);

export interface PaymentNoticeTableProps extends ListProps<PaymentNoticePage, PaymentNoticeQuery> {
  /** Fetches a notice with its bills and payees. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<PaymentNoticeDetail>;
  /** Fetches one notice's PDF. Without it there is no 下载 PDF. */
  onDownload?(id: string): Promise<File>;
  /** Fetches a month's notices as a zip. Without it there is no 打包下载. */
  onDownloadMonth?(choice: { month: string }): Promise<File>;
  /** Sends a notice's message again. After any write the host supplies the new `page`. */
  onResend?(id: string): Promise<unknown>;
  /** Supersedes a notice with one of today's figures. */
  onReissue?(id: string): Promise<unknown>;
  /** Issues one company's notice. 出具通知单 needs it, and `searchCompanies`. */
  onIssue?(request: PaymentNoticeRequest): Promise<NoticesIssued>;
  /** Finds the company to issue a notice to. */
  searchCompanies?: SearchOptions;
}

const deliveryLabels: Record<PaymentNotice['delivery'], string> = {
  unread: '未读',
  read: '已读',
  unreached: '无接收账号',
};

const columns: Column<PaymentNotice>[] = [
  { id: 'noticeNo', header: '通知单编号', cell: (notice) => notice.noticeNo },
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: (notice) => notice.companyName },
  { id: 'amount', header: '应缴（元）', kind: 'number', cell: (row) => groupDigits(row.amount) },
  {
    id: 'remaining',
    header: '尚欠（元）',
    kind: 'number',
    cell: ({ state, remaining }) => (state === 'superseded' ? null : groupDigits(remaining)),
  },
  { id: 'dueDate', header: '缴费日期', cell: (notice) => notice.dueDate },
  { id: 'state', header: '缴费状态', cell: (notice) => <NoticeStateTag state={notice.state} /> },
  {
    id: 'delivery',
    header: '送达情况',
    cell: ({ delivery, text }) => (
      <span>
        {deliveryLabels[delivery]}
        {text && (
          <Aside data-tone={text === 'failed' ? 'danger' : undefined}>
            {noticeTextLabels[text]}
          </Aside>
        )}
      </span>
    ),
  },
];

const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const filtersWith = (months: string[]): FilterField<PaymentNoticeQuery>[] => [
  {
    kind: 'select',
    name: 'month',
    label: '月份',
    options: [...new Set(months)].map((value) => ({ value, label: monthName(value) })),
  },
  { kind: 'text', name: 'companyName', label: '企业名称', clears: 'companyId' },
  {
    kind: 'select',
    name: 'state',
    label: '缴费状态',
    options: optionsOf(paymentNoticeStateLabels),
  },
  { kind: 'select', name: 'delivery', label: '送达情况', options: optionsOf(deliveryLabels) },
  { kind: 'text', name: 'noticeNo', label: '通知单编号' },
];

const isOpen = ({ state }: PaymentNotice) => state === 'unpaid' || state === 'partial';

/** The park's notices by month, with who has read and paid them. */
export function PaymentNoticeTable(props: PaymentNoticeTableProps) {
  const { onDownload, onDownloadMonth, onResend, onReissue, onIssue, searchCompanies } = props;
  const list = useListController(props);
  const summary = list.page?.summary;
  const month = summary ? monthName(summary.month) : '';
  const issuing = onIssue && searchCompanies && { onIssue, searchCompanies };
  const steps: Actions<PaymentNotice> = [
    onDownload && {
      label: '下载 PDF',
      place: 'both',
      secondary: true,
      run: ({ id }) => saveFetched(onDownload(id)),
    },
    onResend && {
      label: '再次发送',
      place: 'both',
      when: isOpen,
      confirm: ({ companyName, remaining }) => ({
        message: `再次提醒${companyName}缴纳 ${groupDigits(remaining)} 元？`,
      }),
      run: ({ id }) => onResend(id),
      done: '已发送',
    },
    onReissue && {
      label: '重新出具',
      place: 'footer',
      secondary: true,
      when: isOpen,
      confirm: ({ noticeNo }) => ({
        message: `按现在的账单重新出具并通知企业？通知单 ${noticeNo} 将作废。`,
      }),
      run: ({ id }) => onReissue(id),
      done: '已重新出具',
    },
  ];
  return (
    <RecordList
      list={list}
      label="缴费通知单"
      columns={columns}
      filters={filtersWith(summary ? [...summary.months, summary.month] : [])}
      steps={steps}
      detail={{
        ...detailOf(props),
        render: ({ id, ...dialog }) => <NoticeDialog key={id} {...dialog} />,
      }}
      heading={
        <Figures
          label="通知单汇总"
          items={[
            { label: `${month}通知单`, value: summary?.count, unit: '份' },
            { label: '已读', value: summary?.readCount, unit: '份' },
            { label: '已结清', value: summary?.paidCount, unit: '份' },
            { label: '应缴合计', value: summary && groupDigits(summary.amountSum), unit: '元' },
            { label: '尚欠合计', value: summary && groupDigits(summary.remainingSum), unit: '元' },
          ]}
        />
      }
      toolbar={
        onDownloadMonth &&
        summary &&
        summary.count > 0 && (
          <DownloadButton fetchFile={() => onDownloadMonth({ month: summary.month })}>
            {`打包下载 ${month}`}
          </DownloadButton>
        )
      }
      adding={
        issuing && {
          label: '出具通知单',
          dialog: (onClose) => (
            <IssueNoticeDialog {...issuing} month={list.query.month} onClose={onClose} />
          ),
        }
      }
    />
  );
}
