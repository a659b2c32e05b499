import {
  formatInstant,
  groupDigits,
  type BankLine,
  type BankLineState,
  type BankSuggestion,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Excerpt, TightStack } from '../../../foundation/primitives/layout.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { Under } from '../../../patterns/list/Under.tsx';

const Advice = styled(TightStack)`
  padding-block: 4px;
`;

/** A company's name may be longer than the column. */
const Suggestion = styled.div`
  button {
    white-space: normal;
    text-align: left;
  }
`;

function labelOf(suggestion: BankSuggestion): string {
  if (suggestion.kind === 'ignore') return `标为${suggestion.why}`;
  return suggestion.kind === 'company'
    ? `认领给${suggestion.companyName}`
    : `关联${suggestion.companyName}的单据`;
}

const facts: Column<BankLine>[] = [
  { id: 'paidOn', header: '交易日期', cell: (line) => line.paidOn },
  { id: 'amount', header: '金额（元）', kind: 'number', cell: (line) => groupDigits(line.amount) },
  {
    id: 'payerName',
    header: '付款方',
    kind: 'prose',
    cell: ({ payerName, payerAccount }) =>
      (payerName ?? payerAccount) && (
        <>
          {payerName}
          <Under>{payerAccount}</Under>
        </>
      ),
  },
  {
    id: 'words',
    header: '摘要与流水号',
    kind: 'prose',
    cell: ({ words, reference }) =>
      (words ?? reference) && (
        <>
          <Excerpt title={words ?? undefined}>{words}</Excerpt>
          <Under>{reference}</Under>
        </>
      ),
  },
];

const settledWhy = (header: string): Column<BankLine> => ({
  id: 'why',
  header,
  kind: 'prose',
  cell: ({ why, settled }) => (
    <>
      {why}
      <Under>{settled && `${formatInstant(settled.at)} ${settled.by}`}</Under>
    </>
  ),
});

const company: Column<BankLine> = {
  id: 'companyName',
  header: '企业与单据',
  kind: 'prose',
  cell: ({ companyName, receipts }) => (
    <>
      {companyName}
      {receipts.map(({ id, receiptNo, byHand }) => (
        <Under key={id}>{byHand ? `${receiptNo}（手工登记）` : receiptNo}</Under>
      ))}
    </>
  ),
};

/** `offered` says which kinds of suggestion the host can follow. */
export function bankLineColumns(
  state: BankLineState,
  offered: Record<BankSuggestion['kind'], boolean>,
  follow: (line: BankLine, suggestion: BankSuggestion) => unknown,
): Column<BankLine>[] {
  if (state === 'booked') return [...facts, company, settledWhy('依据')];
  if (state === 'ignored') return [...facts, settledWhy('原因')];
  const suggestions: Column<BankLine> = {
    id: 'suggestions',
    header: '未入账的原因与建议',
    kind: 'prose',
    cell(line) {
      const usable = line.suggestions.filter(({ kind }) => offered[kind]);
      return (
        <Advice>
          <Under>{line.why}</Under>
          {usable.map((suggestion, index) => (
            <Suggestion key={index}>
              <Button variant="link" onClick={() => follow(line, suggestion)}>
                {labelOf(suggestion)}
              </Button>
              {suggestion.kind !== 'ignore' && <Under>{suggestion.why}</Under>}
            </Suggestion>
          ))}
        </Advice>
      );
    },
  };
  return [...facts, suggestions];
}
