import {
  groupDigits,
  type BillFamily,
  type BillingIssue,
  type BillingLine,
  type BillingLinesQuery,
  type BillingMonth,
  type BillingMonthQuery,
  type BillingOutcome,
  type BillingRun,
  type RunWithdrawal,
  type RunWithdrawalOutcome,
} from '@biopark/domain/internal';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Inline, Muted, Stack } from '../../../foundation/primitives/layout.ts';
import type { Destination } from '../../../foundation/primitives/Link.tsx';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { ListCard, ListStrip } from '../../../patterns/list/listParts.tsx';
import { IssueDialog } from './IssueDialog.tsx';
import { LinesDialog } from './LinesDialog.tsx';
import { MonthGaps, MonthOutliers } from './MonthChecks.tsx';
import { MonthChooser } from './MonthChooser.tsx';
import { MonthFamilies } from './MonthFamilies.tsx';
import { PathLink } from './monthlyParts.tsx';
import { MonthRuns } from './MonthRuns.tsx';

const WithdrawRunDialog = onDemand(
  async () => (await import('./WithdrawRunDialog.tsx')).WithdrawRunDialog,
);

export interface MonthlyBillingProps {
  /** Undefined until the first answer. */
  report: BillingMonth | undefined;
  /** The old report stays in view while a new one loads. @default false */
  loading?: boolean;
  /** Shown in place of the report, with 重试. @default none */
  error?: unknown;
  /** Asks for the same report again. */
  onReload?(): void;
  /** Without a month, the report is of the one that is being billed today. */
  filters: BillingMonthQuery;
  /** Called with the month that the user chose. */
  onFilter(filters: BillingMonthQuery): void;
  /** Fetches one family's pending bills. */
  loadLines(
    query: BillingLinesQuery,
    options: { signal: AbortSignal },
  ): Promise<{ lines: BillingLine[] }>;
  /** `onWork` moves the progress bar. Without it there is no 出账. */
  onIssue?(
    issue: BillingIssue,
    options: { onWork(fraction: number): void },
  ): Promise<BillingOutcome>;
  /** Without it a run has no 撤回. */
  onWithdraw?(
    withdrawal: RunWithdrawal,
    options: { onWork(fraction: number): void },
  ): Promise<RunWithdrawalOutcome>;
  /** Fetches the zip of the month's notices. Without it there is no such button. */
  onDownloadNotices?(query: { month: string }): Promise<File>;
  /** Stands beside what is missing, such as `ReadingSheetButtons`. @default nothing */
  renderReadingTools?(month: string): ReactNode;
  /** Makes a link of one of the admin's paths. @default no links */
  linkTo?(path: string): Destination;
}

const Page = styled(Stack)`
  gap: 12px;
`;

const Headline = styled(Inline)`
  gap: 8px 32px;
`;

/** One month: what will be billed, what is missing or far from last month, and its runs. */
export function MonthlyBilling({
  report: last,
  loading = false,
  error,
  onReload,
  filters,
  onFilter,
  loadLines,
  onIssue,
  onWithdraw,
  onDownloadNotices,
  renderReadingTools,
  linkTo,
}: MonthlyBillingProps) {
  const [family, openFamily] = useState<BillFamily>();
  const [issuing, setIssuing] = useState(false);
  const [withdrawing, setWithdrawing] = useState<BillingRun>();
  const report = error ? undefined : last;
  const pending = report?.total.pending;
  const obstacle = report?.obstacle;
  const hasRuns = Boolean(report?.runs.length);
  // While another month loads, the figures in view are not the chosen month's.
  const isCurrent = !loading || (filters.month ?? report?.usualMonth) === report?.month;

  return (
    <Page aria-busy={loading}>
      {obstacle && (
        <Alert tone="warning">
          <Inline>
            {`暂不能出账：${obstacle.message}`}
            {obstacle.link && linkTo && (
              <PathLink linkTo={linkTo} path={obstacle.link}>
                去设置
              </PathLink>
            )}
          </Inline>
        </Alert>
      )}
      <ListCard>
        <ListStrip>
          <Headline>
            <MonthChooser
              month={filters.month || (last?.usualMonth ?? '')}
              onChoose={(month) => onFilter({ month })}
            />
            <Figures
              label="出账汇总"
              items={[
                { label: '待出账', value: pending && groupDigits(pending.amount), unit: '元' },
                { label: '账单', value: pending?.count, unit: '张' },
                { label: '企业', value: report?.companies, unit: '家' },
              ]}
            />
          </Headline>
          <Inline>
            {pending?.count === 0 && <Muted>没有待出账的账单</Muted>}
            {onIssue && (
              <Button
                variant="primary"
                disabled={!pending?.count || Boolean(obstacle) || !isCurrent}
                onClick={() => setIssuing(true)}
              >
                {hasRuns ? '补充出账' : '出账'}
              </Button>
            )}
          </Inline>
        </ListStrip>
        {error ? (
          <FailureView error={error} onRetry={onReload} />
        ) : report ? (
          <MonthFamilies report={report} linkTo={linkTo} onOpen={openFamily} />
        ) : (
          <Skeleton />
        )}
      </ListCard>
      {report && (
        <>
          {hasRuns && (
            <MonthRuns
              report={report}
              linkTo={linkTo}
              onDownloadNotices={onDownloadNotices}
              onWithdraw={onWithdraw && setWithdrawing}
            />
          )}
          <MonthGaps report={report} linkTo={linkTo} toolbar={renderReadingTools?.(report.month)} />
          <MonthOutliers key={report.month} report={report} linkTo={linkTo} />
        </>
      )}
      {last && family && (
        <LinesDialog
          family={family}
          load={(signal) => loadLines({ month: last.month, family }, { signal })}
          linkTo={linkTo}
          onClose={() => openFamily(undefined)}
        />
      )}
      {last && issuing && onIssue && (
        <IssueDialog report={last} onIssue={onIssue} onClose={() => setIssuing(false)} />
      )}
      {withdrawing && onWithdraw && (
        <WithdrawRunDialog
          run={withdrawing}
          onWithdraw={onWithdraw}
          onClose={() => setWithdrawing(undefined)}
        />
      )}
    </Page>
  );
}
