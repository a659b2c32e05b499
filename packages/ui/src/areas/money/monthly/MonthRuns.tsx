import {
  formatInstant,
  groupDigits,
  type BillingMonth,
  type BillingRun,
} from '@biopark/domain/internal';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline, Muted } from '../../../foundation/primitives/layout.ts';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import { ListCard, ListStrip } from '../../../patterns/list/listParts.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { describeTally, PathLink, type LinkTo } from './monthlyParts.tsx';

interface MonthRunsProps {
  report: BillingMonth;
  linkTo: LinkTo | undefined;
  onDownloadNotices: ((query: { month: string }) => Promise<File>) | undefined;
  onWithdraw: ((run: BillingRun) => void) | undefined;
}

const columns: Column<BillingRun>[] = [
  { id: 'issuedAt', header: '出账时间', cell: ({ issuedAt }) => formatInstant(issuedAt) },
  { id: 'issuedBy', header: '经办人', cell: ({ issuedBy }) => issuedBy },
  { id: 'companies', header: '企业（家）', kind: 'number', cell: ({ companies }) => companies },
  { id: 'count', header: '账单（张）', kind: 'number', cell: ({ count }) => count },
  { id: 'amount', header: '金额（元）', kind: 'number', cell: ({ amount }) => groupDigits(amount) },
  { id: 'notices', header: '通知（份）', kind: 'number', cell: ({ notices }) => notices },
  {
    id: 'withdrawals',
    header: '撤回记录',
    kind: 'prose',
    cell: ({ withdrawals }) =>
      withdrawals
        .map((one) => `${formatInstant(one.at)} ${one.by}撤回 ${describeTally(one)}：${one.reason}`)
        .join('；'),
  },
];

/** The month's runs, and the way on from them. */
export function MonthRuns({ report, linkTo, onDownloadNotices, onWithdraw }: MonthRunsProps) {
  const { month, runs } = report;
  const action: Column<BillingRun> = {
    id: 'action',
    header: '操作',
    cell: (run) =>
      run.standing.length > 0 ? (
        <Button variant="link" danger onClick={() => onWithdraw?.(run)}>
          撤回
        </Button>
      ) : null,
  };
  const onward = {
    查看缴费通知: `/notices?month=${month}`,
    导入银行流水: '/bankLines',
    去月结: `/closing?month=${month}`,
  };
  return (
    <ListCard>
      <ListStrip>
        <Inline>
          <h2>出账记录</h2>
          {Boolean(runs[0]?.withdrawals.length) && <Muted>再次出账后，通知单才会更新</Muted>}
        </Inline>
        <Inline style={{ columnGap: 16 }}>
          {linkTo &&
            Object.entries(onward).map(([label, path]) => (
              <PathLink key={label} linkTo={linkTo} path={path}>
                {label}
              </PathLink>
            ))}
          {onDownloadNotices && (
            <DownloadButton fetchFile={() => onDownloadNotices({ month })}>
              下载全部通知单
            </DownloadButton>
          )}
        </Inline>
      </ListStrip>
      <PlainTable
        label="出账记录"
        columns={onWithdraw ? [...columns, action] : columns}
        rows={runs}
      />
    </ListCard>
  );
}
