import {
  formatInstant,
  type LoanDecision,
  type LoanDetail,
  type LoanPaper,
} from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { ChangesView } from './detail/ChangesView.tsx';
import { DecisionsView, PapersView } from './detail/DecisionsView.tsx';
import { FormView } from './detail/FormView.tsx';
import { BankStateTag, LoanStateTag } from './loanTags.tsx';
import { Opinions } from './Opinions.tsx';
import { ProductNotices } from './ProductNotices.tsx';

export interface LoanDetailViewProps {
  /** The application, as `api.loans.detail` gives it. */
  loan: LoanDetail;
  /** The buttons in one bank's row. Without it the rows have none. */
  decisionButtons?(decision: LoanDecision): ReactNode[];
}

const paperTitles: [LoanPaper['kind'], string][] = [
  ['supplement', '补充资料'],
  ['afterLoan', '贷后资料'],
];

function Notices({ loan, decisions }: { loan: LoanDetail; decisions: LoanDecision[] }) {
  const { checkState, checkRemark } = loan;
  const sentBack = checkState === 1006 || checkState === 1007;
  return (
    <>
      {loan.enterpriseName !== loan.companyName && checkState !== 1000 && (
        <Alert tone="warning">申请表中的企业名称与园区登记的“{loan.companyName}”不一致。</Alert>
      )}
      <ProductNotices loan={loan} />
      {checkRemark && (
        <Alert tone={checkState === 1003 ? 'danger' : 'info'}>初审意见：{checkRemark}</Alert>
      )}
      {sentBack && (
        <Opinions
          title="初审退回意见"
          lines={loan.firstAddDataRemark}
          answered={checkState === 1007}
        />
      )}
      {decisions.map(({ id, bankName, productName, bankAddDataRemark, bankCheckState }) => (
        <Opinions
          key={id}
          title={`${bankName}退回意见（${productName}）`}
          lines={bankAddDataRemark}
          answered={bankCheckState !== 1008}
        />
      ))}
    </>
  );
}

/** A loan application, read-only: where it stands, each bank's decision, the six pages, and its history. */
export function LoanDetailView({ loan, decisionButtons = () => [] }: LoanDetailViewProps) {
  const decisions = loan.productList.flatMap(({ bankList }) => bankList);
  const Tag = loan.bankState === loan.checkState ? BankStateTag : LoanStateTag;
  return (
    <Stack>
      <Descriptions
        items={[
          {
            label: '订单号',
            value: loan.copiedFrom
              ? `${loan.orderNumber ?? '未提交'}（复制自 ${loan.copiedFrom}）`
              : loan.orderNumber,
          },
          { label: '审核状态', value: <Tag state={loan.checkState} /> },
          { label: '经办人', value: `${loan.createByName} · ${formatInstant(loan.createTime)}` },
        ]}
      />
      <Notices loan={loan} decisions={decisions} />
      {loan.changes && (
        <Section title="退回后的修改">
          <ChangesView changes={loan.changes} />
        </Section>
      )}
      {decisions.length > 0 && (
        <Section title="银行审批">
          <DecisionsView decisions={decisions} buttonsOf={decisionButtons} />
        </Section>
      )}
      {paperTitles.map(([kind, title]) => {
        const papers = loan.papers.filter((paper) => paper.kind === kind);
        return (
          papers.length > 0 && (
            <Section key={kind} title={title}>
              <PapersView papers={papers} decisions={decisions} />
            </Section>
          )
        );
      })}
      <FormView loan={loan} />
      {loan.timeline.length > 0 && (
        <Section title="办理记录">
          <Timeline entries={loan.timeline} />
        </Section>
      )}
    </Stack>
  );
}
