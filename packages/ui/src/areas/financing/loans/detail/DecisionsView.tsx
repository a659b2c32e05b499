import {
  formatInstant,
  groupDigits,
  loanTermInYears,
  type LoanDecision,
  type LoanPaper,
} from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { Descriptions } from '../../../../foundation/primitives/Descriptions.tsx';
import { Inline } from '../../../../foundation/primitives/layout.ts';
import { Tag } from '../../../../foundation/primitives/Tag.tsx';
import { TwoLines } from '../../../../foundation/primitives/TwoLines.tsx';
import { UploadSlot } from '../../../../patterns/files/UploadSlot.tsx';
import type { Column } from '../../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../../patterns/list/PlainTable.tsx';
import { BankStateTag } from '../loanTags.tsx';

const columns: Column<LoanDecision>[] = [
  {
    id: 'bank',
    header: '银行与产品',
    cell: ({ bankName, productName }) => <TwoLines first={bankName} second={productName} />,
  },
  {
    id: 'state',
    header: '银行状态',
    cell: ({ bankCheckState, acceptedAt }) => (
      <Inline>
        <BankStateTag state={bankCheckState} />
        {acceptedAt && <Tag tone="success">已接受</Tag>}
      </Inline>
    ),
  },
  {
    id: 'amount',
    header: '授信金额（万元）',
    kind: 'number',
    cell: ({ offer }) => offer && groupDigits(offer.creditAmount),
  },
  { id: 'rate', header: '利率（%）', kind: 'number', cell: ({ offer }) => offer?.interestRate },
  {
    id: 'term',
    header: '期限（年）',
    kind: 'number',
    cell: ({ offer }) =>
      offer && <TwoLines first={loanTermInYears(offer.term)} second={`${offer.term} 个月`} />,
  },
  { id: 'remark', header: '审批意见', kind: 'prose', cell: ({ checkRemark }) => checkRemark },
];

interface DecisionsViewProps {
  decisions: LoanDecision[];
  buttonsOf(decision: LoanDecision): ReactNode[];
}

/** The banks side by side, so that their offers can be compared. */
export function DecisionsView({ decisions, buttonsOf }: DecisionsViewProps) {
  const actions: Column<LoanDecision> = {
    id: 'actions',
    header: '操作',
    cell: (decision) => <Inline style={{ gap: '0 12px' }}>{buttonsOf(decision)}</Inline>,
  };
  const offersAny = decisions.some((decision) => buttonsOf(decision).length > 0);
  return (
    <PlainTable
      label="各银行审批"
      columns={offersAny ? [...columns, actions] : columns}
      rows={decisions}
    />
  );
}

export const PapersView = ({
  papers,
  decisions,
}: {
  papers: LoanPaper[];
  decisions: LoanDecision[];
}) => (
  <Descriptions
    items={papers.map(({ decisionId, remark, files, author, createTime }, place) => ({
      label: `${place + 1}. ${decisions.find(({ id }) => id === decisionId)?.bankName} · ${author} · ${formatInstant(createTime)}`,
      wide: true,
      value: (
        <>
          {remark}
          {files.length > 0 && <UploadSlot value={files} />}
        </>
      ),
    }))}
  />
);
