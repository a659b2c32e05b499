import {
  billFamilies,
  groupDigits,
  toFen,
  type BillingIssue,
  type BillingMonth,
  type BillingOutcome,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { messageOf } from '../../../foundation/feedback/failure.ts';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted, Stack, TightStack } from '../../../foundation/primitives/layout.ts';
import { Progress } from '../../../foundation/primitives/Progress.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { gapGroupsOf } from './gapGroups.ts';
import { describeTally } from './monthlyParts.tsx';

interface IssueDialogProps {
  report: BillingMonth;
  onIssue(
    issue: BillingIssue,
    options: { onWork(fraction: number): void },
  ): Promise<BillingOutcome>;
  onClose(): void;
}

const columns: Column<BillingMonth['families'][number]>[] = [
  { id: 'family', header: '账单类型', cell: ({ id }) => billFamilies[id].label },
  { id: 'count', header: '张数', kind: 'number', cell: ({ pending }) => pending.count },
  {
    id: 'amount',
    header: '金额（元）',
    kind: 'number',
    cell: ({ pending }) => groupDigits(pending.amount),
  },
];

/** Names what will be issued and what is still missing, and shows the progress. */
export function IssueDialog({ report: latest, onIssue, onClose }: IssueDialogProps) {
  const { toast } = useFeedback();
  // What is confirmed is what was read: newer figures replace it only beside a refusal.
  const [read, setRead] = useState(latest);
  const [failure, setFailure] = useState<string>();
  const [work, setWork] = useState<{ done?: number }>();
  const [outcome, setOutcome] = useState<BillingOutcome>();
  const report = failure ? latest : read;
  const { month, usualMonth, stamp, total, companies, deposits } = report;

  async function issue() {
    setRead(report);
    setFailure(undefined);
    setWork({});
    try {
      const result = await onIssue(
        { month, stamp },
        { onWork: (done) => setWork((going) => going && { done }) },
      );
      if (result.unreached.length > 0) return setOutcome(result);
      toast(`已出账 ${describeTally(result)}，发出缴费通知 ${result.notices} 份`);
      onClose();
    } catch (error) {
      setFailure(messageOf(error));
    } finally {
      setWork(undefined);
    }
  }

  if (outcome)
    return (
      <Dialog
        key="outcome"
        title="出账结果"
        footer={<Button onClick={onClose}>关闭</Button>}
        onClose={onClose}
      >
        <Stack>
          <Alert tone="success">{`已出账 ${describeTally(outcome)}，发出缴费通知 ${outcome.notices} 份`}</Alert>
          <Alert tone="warning">{`${outcome.unreached.length} 家企业没有可接收消息的账号，请下载通知单另行送达：${outcome.unreached.join('、')}`}</Alert>
        </Stack>
      </Dialog>
    );

  const missing = gapGroupsOf(report.gaps).map(({ label, gaps }) => `${label} ${gaps.length} 项`);
  const doubts = [
    month !== usualMonth && `现在通常出 ${usualMonth} 的账，您选的是 ${month}。`,
    missing.length > 0 && `尚未补齐：${missing.join('，')}。补齐后可再次出账，不会重复。`,
    report.outliers.length > 0 && `${report.outliers.length} 项与上月相差较大。`,
  ].filter((doubt) => doubt !== false);
  const footer = (
    <>
      <Button disabled={Boolean(work)} onClick={onClose}>
        取消
      </Button>
      <Button
        variant="primary"
        busy={Boolean(work)}
        disabled={total.pending.count === 0}
        onClick={issue}
      >
        确认出账
      </Button>
    </>
  );
  return (
    <Dialog title={`${month} 出账`} footer={footer} onClose={work ? undefined : onClose}>
      <Stack>
        {failure && <Alert tone="danger">{failure}</Alert>}
        {work && (
          <TightStack>
            <Progress label="正在出账" value={work.done} />
            <Muted>正在生成账单和缴费通知，请稍候</Muted>
          </TightStack>
        )}
        <strong>
          {`向 ${companies} 家企业出账 ${describeTally(total.pending)}`}
          {toFen(deposits) > 0 && `（含押金 ${groupDigits(deposits)} 元）`}
        </strong>
        <PlainTable
          label="本次出账"
          columns={columns}
          rows={report.families.filter(({ pending }) => pending.count > 0)}
        />
        {doubts.length > 0 && (
          <Alert tone="warning">
            {doubts.map((doubt) => (
              <div key={doubt}>{doubt}</div>
            ))}
          </Alert>
        )}
        <Muted>
          每家企业收到一份缴费通知，列明本次账单、此前欠费和预收款抵扣。出账有误时，未收款的账单可以整批撤回。
        </Muted>
      </Stack>
    </Dialog>
  );
}
