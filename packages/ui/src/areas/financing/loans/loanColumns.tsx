import {
  formatInstant,
  groupDigits,
  LOAN_BANK_STATES,
  loanFirstRoundState,
  loanStateLabels,
  loanSummaries,
  loanTermInYears,
  type Instant,
  type Loan,
  type LoanDecision,
  type LoanOffer,
  type LoanPowerLevel,
} from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { orDash } from '../../../foundation/primitives/orDash.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { TwoLines } from '../../../foundation/primitives/TwoLines.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { BankStateTag, LoanStateTag } from './loanTags.tsx';

const Lines = styled.div`
  display: grid;
  gap: 2px;
  line-height: 22px;
`;

/** One line for each item, so that neighbouring columns line up. */
const lines = <Item,>(items: Item[], show: (item: Item) => ReactNode) =>
  items.length > 0 && (
    <Lines>
      {items.map((item, place) => (
        <div key={place}>{orDash(show(item))}</div>
      ))}
    </Lines>
  );

const decisionsOf = (loan: Loan): LoanDecision[] =>
  loan.productList.flatMap(({ bankList }) => bankList);

function Waiting({ since }: { since: Instant }) {
  const hours = Math.floor((useEnvironment().now().getTime() - Date.parse(since)) / 3_600_000);
  return (
    <>
      {hours < 1
        ? '刚刚提交'
        : `已等待 ${hours < 24 ? `${hours} 小时` : `${Math.floor(hours / 24)} 天`}`}
    </>
  );
}

const withWaiting = (first: ReactNode, { waitingSince }: Loan) => (
  <TwoLines first={first} second={waitingSince && <Waiting since={waitingSince} />} />
);

const order: Column<Loan> = {
  id: 'order',
  sortBy: 'orderNumber',
  header: '订单号',
  cell: (loan) => (
    <TwoLines
      first={loan.orderNumber ?? <Muted>未提交</Muted>}
      second={formatInstant(loan.createTime)}
    />
  ),
};

const changedTag = <Tag tone="warning">产品有变动</Tag>;

const productNames = (loan: Loan) =>
  loan.productList.map(({ productName }) => productName).join('、');

const enterprise: Column<Loan> = {
  id: 'enterprise',
  sortBy: 'enterpriseName',
  header: '企业与产品',
  kind: 'prose',
  cell: (loan) => (
    <TwoLines
      first={loan.enterpriseName}
      second={
        <>
          {productNames(loan)} {loan.productList.some(({ notice }) => notice) && changedTag}
        </>
      }
    />
  ),
};

const bothAmounts: Column<Loan> = {
  id: 'amounts',
  header: '意向融资（万元）',
  kind: 'number',
  cell: (loan) => (
    <TwoLines
      first={`债权 ${groupDigits(loan.intendedFinancingAmountClaims) || '--'}`}
      second={`股权 ${groupDigits(loan.intendedFinancingAmountStockRight) || '--'}`}
    />
  ),
};

const institutions: Column<Loan> = {
  id: 'institutions',
  header: '授信机构',
  cell: (loan) => lines(loan.creditInstitutions, (offer) => offer.creditInstitutions),
};

/** A line for each of the bank's own decisions, beside that decision's state. */
const offerColumn = (
  id: string,
  header: string,
  show: (offer: LoanOffer) => string,
): Column<Loan> => ({
  id,
  header,
  kind: 'number',
  cell: (loan) => lines(decisionsOf(loan), ({ offer }) => offer && show(offer)),
});

const applicantColumns: Column<Loan>[] = [
  order,
  {
    id: 'products',
    header: '申请产品',
    cell: (loan) =>
      lines(loan.productList, ({ productName, notice }) => (
        <>
          {productName} {notice && changedTag}
        </>
      )),
  },
  bothAmounts,
  {
    id: 'state',
    sortBy: 'checkState',
    header: '审核状态',
    cell({ checkState }) {
      const summary = loanSummaries[checkState];
      const stage = loanStateLabels[checkState];
      return (
        <TwoLines
          first={<LoanStateTag state={summary} />}
          second={stage !== loanStateLabels[summary] && stage}
        />
      );
    },
  },
  {
    id: 'offers',
    header: '授信结果',
    cell: (loan) =>
      lines(
        loan.creditInstitutions,
        (offer) => `${offer.creditInstitutions} ${groupDigits(offer.creditAmount)} 万元`,
      ),
  },
  {
    id: 'person',
    sortBy: 'createByName',
    header: '经办人',
    cell: ({ createByName }) => createByName,
  },
];

const firstRoundColumns: Column<Loan>[] = [
  order,
  enterprise,
  bothAmounts,
  {
    id: 'first',
    sortBy: 'checkState',
    header: '初审状态',
    cell: (loan) =>
      withWaiting(<LoanStateTag state={loanFirstRoundState(loan.checkState)} />, loan),
  },
  {
    id: 'second',
    header: '复审状态',
    cell: ({ checkState }) =>
      checkState === 1002 ? (
        <BankStateTag state={checkState} />
      ) : (
        LOAN_BANK_STATES.includes(checkState) && <LoanStateTag state={checkState} />
      ),
  },
  institutions,
];

const bankColumns: Column<Loan>[] = [
  order,
  enterprise,
  bothAmounts,
  {
    id: 'bankState',
    sortBy: 'checkState',
    header: '银行状态',
    cell: (loan) =>
      loan.checkState === 1010 ? (
        <LoanStateTag state={1010} />
      ) : (
        withWaiting(
          lines(decisionsOf(loan), ({ bankCheckState }) => <BankStateTag state={bankCheckState} />),
          loan,
        )
      ),
  },
  offerColumn('creditAmount', '授信金额（万元）', ({ creditAmount }) => groupDigits(creditAmount)),
  offerColumn('interestRate', '利率（%）', ({ interestRate }) => interestRate),
  offerColumn('term', '期限（年）', ({ term }) => loanTermInYears(term)),
];

/** The park's record of every order. */
const orderColumns: Column<Loan>[] = [
  { ...order, header: '订单号与创建时间' },
  {
    id: 'enterprise',
    sortBy: 'enterpriseName',
    header: '企业名称与信用代码',
    kind: 'prose',
    cell: (loan) => <TwoLines first={loan.enterpriseName} second={loan.uscc} />,
  },
  {
    id: 'controller',
    sortBy: 'actualControllerName',
    header: '实际控制人',
    cell: (loan) => (
      <TwoLines first={loan.actualControllerName} second={loan.actualControllerMobile} />
    ),
  },
  bothAmounts,
  {
    id: 'state',
    sortBy: 'checkState',
    header: '状态与更新时间',
    cell: (loan) => (
      <TwoLines
        first={<LoanStateTag state={loan.checkState} />}
        second={formatInstant(loan.updateTime)}
      />
    ),
  },
  {
    id: 'offers',
    header: '授信机构与方案',
    cell: (loan) =>
      lines(loan.creditInstitutions, ({ creditInstitutions, creditAmount, interestRate, term }) => (
        <TwoLines
          first={creditInstitutions}
          second={`${groupDigits(creditAmount)}万元，${interestRate}%，${loanTermInYears(term)}年`}
        />
      )),
  },
];

export const columnsByLevel: Record<LoanPowerLevel, Column<Loan>[]> = {
  1: applicantColumns,
  2: orderColumns,
  4: firstRoundColumns,
  5: bankColumns,
};
