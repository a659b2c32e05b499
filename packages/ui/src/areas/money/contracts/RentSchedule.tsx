import {
  formatPeriod,
  fromFen,
  groupDigits,
  rentOfTerms,
  toFen,
  type ContractDetail,
  type ContractInstalment,
} from '@biopark/domain/internal';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline, Stack } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { instalmentRemarks } from './contractParts.tsx';

interface RentScheduleProps {
  contract: ContractDetail;
  onRaise: ((numbers: number[]) => Promise<unknown>) | undefined;
}

type Row = ContractInstalment & { id: string };

const columns: Column<Row>[] = [
  { id: 'number', header: '期数', cell: ({ number }) => number },
  { id: 'period', header: '账期', cell: formatPeriod },
  { id: 'payDate', header: '缴费日期', cell: ({ start }) => start },
  { id: 'amount', header: '租金（元）', kind: 'number', cell: ({ amount }) => groupDigits(amount) },
  {
    id: 'billed',
    header: '账单（元）',
    kind: 'number',
    cell: ({ billed }) => billed && groupDigits(billed),
  },
];

function scheduleFromTerms(contract: ContractDetail): ContractInstalment[] {
  const { billFrom, terminatedOn } = contract;
  function stateOf(start: string, end: string) {
    if (billFrom && end < billFrom) return 'beforeBilling';
    return terminatedOn && start > terminatedOn ? 'afterTermination' : 'planned';
  }
  return rentOfTerms(contract)
    .schedule()
    .map((period) => ({
      ...period,
      amount: fromFen(period.amount),
      billed: null,
      state: stateOf(period.start, period.end),
    }));
}

const describe = (some: ContractInstalment[]) => {
  const fen = some.reduce((sum, { amount }) => sum + toFen(amount), 0);
  return `${some.length} 期租金，共 ${groupDigits(fromFen(fen))} 元`;
};

/** A lease's instalments beside their bills. Those that have none can be raised. */
export function RentSchedule({ contract, onRaise }: RentScheduleProps) {
  const { toast, confirm, attempt } = useFeedback();
  const instalments = contract.instalments ?? scheduleFromTerms(contract);
  const missing = instalments.filter(({ state }) => state === 'missing');

  async function raise(chosen: ContractInstalment[]) {
    if (!(await confirm({ message: `是否补出 ${describe(chosen)}？` }))) return;
    if (await attempt(async () => onRaise?.(chosen.map(({ number }) => number))))
      toast('已补出账单');
  }

  const raiseButton = (label: string, chosen: ContractInstalment[]) =>
    onRaise && (
      <Button variant="link" onClick={() => void raise(chosen)}>
        {label}
      </Button>
    );

  const remark: Column<Row> = {
    id: 'remark',
    header: '备注',
    cell: (instalment) =>
      instalment.state === 'missing' ? (
        <Inline>
          <Tag tone="warning">{instalmentRemarks.missing}</Tag>
          {raiseButton('补出', [instalment])}
        </Inline>
      ) : (
        instalmentRemarks[instalment.state]
      ),
  };
  return (
    <Stack>
      {missing.length > 0 && (
        <Alert tone="warning">
          有 {describe(missing)}，没有账单。{raiseButton('全部补出', missing)}
        </Alert>
      )}
      <PlainTable
        label="租金计划"
        columns={[...columns, remark]}
        rows={instalments.map((instalment) => ({ ...instalment, id: instalment.start }))}
      />
    </Stack>
  );
}
