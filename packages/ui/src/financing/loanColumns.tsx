import {
  formatInstant,
  groupDigits,
  LOAN_BANK_STATES,
  LOAN_FILTER,
  loanBankStateLabel,
  loanFirstRoundState,
  loanStateLabels,
  loanSummaries,
  loanTermInYears,
  type Instant,
  type Loan,
  type LoanDecision,
  type LoanOffer,
  type LoanPowerLevel,
  type LoanQuery,
} from '@biopark/domain';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { TwoLines } from '../contracts/TwoLines.tsx';
import type { FilterField } from '../list/filterFields.ts';
import type { Column } from '../list/listTypes.ts';
import { Muted } from '../primitives/layout.ts';
import { orDash } from '../primitives/orDash.tsx';
import { useEnvironment } from '../theme/environment.ts';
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
  header: '订单号',
  cell: (loan) => (
    <TwoLines
      first={loan.orderNumber ?? <Muted>未提交</Muted>}
      second={formatInstant(loan.createTime)}
    />
  ),
};

const productNames = (loan: Loan) =>
  loan.productList.map(({ productName }) => productName).join('、');

const enterprise: Column<Loan> = {
  id: 'enterprise',
  header: '企业与产品',
  kind: 'prose',
  cell: (loan) => <TwoLines first={loan.enterpriseName} second={productNames(loan)} />,
};

const amounts: Column<Loan>[] = [
  {
    id: 'debt',
    header: '意向债权（万元）',
    kind: 'number',
    cell: (loan) => groupDigits(loan.intendedFinancingAmountClaims),
  },
  {
    id: 'equity',
    header: '意向股权（万元）',
    kind: 'number',
    cell: (loan) => groupDigits(loan.intendedFinancingAmountStockRight),
  },
];

/** Both amounts in one column, where a list has no room for two. */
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

const offerColumns = (offersOf: (loan: Loan) => (LoanOffer | null)[]): Column<Loan>[] => {
  const column = (
    id: string,
    header: string,
    show: (offer: LoanOffer) => string,
  ): Column<Loan> => ({
    id,
    header,
    kind: 'number',
    cell: (loan) => lines(offersOf(loan), (offer) => offer && show(offer)),
  });
  return [
    column('creditAmount', '授信金额（万元）', ({ creditAmount }) => groupDigits(creditAmount)),
    column('interestRate', '利率（%）', ({ interestRate }) => interestRate),
    column('term', '期限（年）', ({ term }) => loanTermInYears(term)),
  ];
};

const applicantColumns: Column<Loan>[] = [
  order,
  {
    id: 'products',
    header: '申请产品',
    cell: (loan) => lines(loan.productList, ({ productName }) => productName),
  },
  bothAmounts,
  {
    id: 'state',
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
  { id: 'person', header: '经办人', cell: ({ createByName }) => createByName },
];

const firstRoundColumns: Column<Loan>[] = [
  order,
  enterprise,
  bothAmounts,
  {
    id: 'first',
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
  ...offerColumns((loan) => decisionsOf(loan).map(({ offer }) => offer)),
];

/** The park's record of every order. */
export const orderColumns: Column<Loan>[] = [
  { id: 'order', header: '订单号', cell: ({ orderNumber }) => orderNumber },
  {
    id: 'enterprise',
    header: '企业名称与信用代码',
    kind: 'prose',
    cell: (loan) => <TwoLines first={loan.enterpriseName} second={loan.uscc} />,
  },
  {
    id: 'controller',
    header: '实际控制人',
    cell: (loan) => (
      <TwoLines first={loan.actualControllerName} second={loan.actualControllerMobile} />
    ),
  },
  {
    id: 'state',
    header: '审核状态',
    cell: ({ checkState }) => <LoanStateTag state={checkState} />,
  },
  ...amounts,
  institutions,
  ...offerColumns((loan) => loan.creditInstitutions),
  {
    id: 'times',
    header: '创建与更新时间',
    cell: (loan) => (
      <TwoLines first={formatInstant(loan.createTime)} second={formatInstant(loan.updateTime)} />
    ),
  },
];

export const columnsByLevel: Record<LoanPowerLevel, Column<Loan>[]> = {
  1: applicantColumns,
  2: orderColumns,
  4: firstRoundColumns,
  5: bankColumns,
};

const option = (code: number, label: string) => ({ value: String(code), label });
const statesNamed = (codes: (keyof typeof loanStateLabels)[]) =>
  codes.map((code) => option(code, loanStateLabels[code]));
const REVIEW_STATES = statesNamed([1001, 1006, 1007, 1002, 1003, 1008, 1009, 1004, 1005, 1010]);
const MINE = option(LOAN_FILTER.mine, '待我审核');

const stateOptions: Record<LoanPowerLevel, { value: string; label: string }[]> = {
  1: statesNamed([1000, 2000, 2003, 2001, 2002, 1010]),
  2: [
    option(2000, '全部审核中'),
    option(2003, '全部待补充'),
    option(2001, '全部已通过'),
    option(2002, '全部已拒绝'),
    ...REVIEW_STATES,
  ],
  4: [MINE, ...REVIEW_STATES],
  5: [
    MINE,
    ...[1002, 1008, 1009, 1004, 1005].map((code) => option(code, loanBankStateLabel(code))),
    ...statesNamed([1010]),
  ],
};

export function loanFilters(
  level: LoanPowerLevel,
  withState: boolean,
): FilterField<LoanQuery>[] | undefined {
  const filters: FilterField<LoanQuery>[] = [];
  if (withState)
    filters.push({
      name: 'qryCheckState',
      label: '审核状态',
      kind: 'select',
      options: stateOptions[level],
    });
  if (level !== 1)
    filters.push({ name: 'keyword', label: '企业或订单号', kind: 'text', clears: 'companyId' });
  return filters.length > 0 ? filters : undefined;
}
