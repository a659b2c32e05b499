import {
  formatPeriod,
  fromFen,
  groupDigits,
  rentOfTerms,
  termsProblem,
  toFen,
  type ContractDetail,
  type Instalment,
  type RentCycle,
} from '@biopark/domain/internal';
import { contractPricingSchema, validate } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted, TightStack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { instalmentRemarks } from './contractParts.tsx';

type Row = Instalment & { id: string; remark: string | null };

const figure = (fen: number) => groupDigits(fromFen(fen));

const columns: Column<Row>[] = [
  { id: 'number', header: '期数', cell: ({ number }) => number },
  { id: 'period', header: '账期', cell: formatPeriod },
  { id: 'amount', header: '租金（元）', kind: 'number', cell: ({ amount }) => figure(amount) },
  { id: 'remark', header: '备注', cell: ({ remark }) => remark },
];

/** In fen. */
function describeDeposit(deposit: number, held: number, isAfterTheFact: boolean): string {
  const carried = Math.min(deposit, held);
  const rest = deposit - carried;
  const asked = carried > 0 ? '补收' : '另收';
  return [
    carried > 0 && `原合同的押金 ${figure(carried)} 元转入本合同。`,
    held > carried && `原合同另有押金 ${figure(held - carried)} 元不转入，留待其退租结算。`,
    rest > 0 &&
      (isAfterTheFact
        ? `押金 ${figure(rest)} 元记为已收，不再向企业收取。`
        : `${asked}押金 ${figure(rest)} 元。`),
  ]
    .filter(Boolean)
    .join('');
}

function Schedule({ renewing }: { renewing: ContractDetail | undefined }) {
  const { value } = validate(contractPricingSchema, useWatch());
  if (!value) return <Muted>填写期限和租金后，这里列出每期租金。</Muted>;
  const { startDate, billFrom, deposit = '0' } = value;
  const terms = {
    ...value,
    cycleMonths: Number(value.cycle) as RentCycle,
    freeMonths: Number(value.freeMonths ?? 0),
  };
  const problem = termsProblem(terms);
  if (problem) return <Muted>{problem.message}。</Muted>;

  const rent = rentOfTerms(terms);
  function remarkOn({ end, amount }: Instalment) {
    if (billFrom && end < billFrom) return instalmentRemarks.beforeBilling;
    return amount === 0 ? instalmentRemarks.free : null;
  }
  const rows = rent
    .schedule()
    .map((period) => ({ ...period, id: period.start, remark: remarkOn(period) }));
  const before = renewing ? rentOfTerms(renewing).schedule().slice(-1) : [];
  const held = toFen(renewing?.sums?.depositHeld ?? '0');
  return (
    <TightStack>
      <Alert>
        共 {rows.length} 期，合同金额 {figure(rent.total())} 元。
        {describeDeposit(toFen(deposit), held, Boolean(billFrom && billFrom > startDate))}
      </Alert>
      <PlainTable
        label="每期租金"
        columns={columns}
        rows={[
          ...before.map((period) => ({ ...period, id: 'before', remark: '原合同的最后一期' })),
          ...rows,
        ]}
      />
    </TightStack>
  );
}

/** The schedule that a contract's form gives as it stands. A renewal's follows the old lease's last period. */
export const SchedulePreview = ({ renewing }: { renewing: ContractDetail | undefined }) => (
  <Section title="租金计划">
    <Schedule renewing={renewing} />
  </Section>
);
