import {
  billKindOf,
  billSubjectOf,
  fromFen,
  groupDigits,
  spreadOver,
  toFen,
  type Bill,
  type Option,
} from '@biopark/domain/internal';
import { useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { ControlProps } from '../../../foundation/inputs/control.ts';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { Aside } from './BillStateTag.tsx';
import type { LoadOwingBills } from './ledgerTypes.ts';
import { typedFen } from './ReceiptFields.tsx';

interface Share {
  billId: string;
  version: number;
  amount: string;
}

const nameOf = (bill: Bill) => `${billKindOf(bill)} ${billSubjectOf(bill)}`;

function spread(amount: string, bills: Bill[]): Share[] {
  const { shares: fens } = spreadOver(
    typedFen(amount),
    bills.map((bill) => toFen(bill.remainingAmount)),
  );
  return bills.map(({ id, version }, index) => ({
    billId: id,
    version,
    amount: fens[index] ? fromFen(fens[index]) : '',
  }));
}

/** The open bills of the form's company. Each new amount is spread over them, and may then be moved. The rest is credit. */
export function ShareInputs({
  id,
  value,
  onValueChange,
  loadOwing,
  round,
}: ControlProps<Share[]> & {
  loadOwing: LoadOwingBills;
  /** Goes up when the bills are known to have changed. */ round: number;
}) {
  const [company, amount] = useWatch({ name: ['company', 'amount'] }) as [Option | null, string];
  const { data, loading, error, reload } = useLoad(`${company?.value} ${round}`, async (signal) =>
    company ? loadOwing(company.value, { signal }) : [],
  );
  const bills = loading ? undefined : data;
  const change = useStable((shares: Share[]) => void onValueChange(shares));
  const spreadFor = useRef<string>(undefined);
  const refill = useStable((payment: string, owing: Bill[]) => {
    const typed = spreadFor.current === payment ? value : undefined;
    spreadFor.current = payment;
    const sharesOf = (share: Share) => typed?.find(({ billId }) => billId === share.billId);
    change(
      spread(amount, owing).map((share) =>
        typed ? { ...share, amount: sharesOf(share)?.amount ?? '' } : share,
      ),
    );
  });
  // Bills that are loaded again keep the shares that the user gave them.
  const payment = `${company?.value} ${amount}`;
  useEffect(() => {
    if (bills) refill(payment, bills);
    else if (spreadFor.current !== payment) change([]);
  }, [payment, bills, refill, change]);

  const { setValue } = useFormContext();
  useEffect(() => setValue('billsLoaded', bills !== undefined), [bills, setValue]);
  const credit = value.reduce((left, share) => left - typedFen(share.amount), typedFen(amount));

  const columns: Column<Bill>[] = [
    { id: 'bill', header: '账单', kind: 'prose', cell: nameOf },
    { id: 'payDate', header: '缴费日期', cell: (bill) => bill.payDate },
    {
      id: 'owed',
      header: '尚欠（元）',
      kind: 'number',
      cell: (bill) => groupDigits(bill.remainingAmount),
    },
    {
      id: 'share',
      header: '本次收款（元）',
      cell(bill) {
        const text = value.find(({ billId }) => billId === bill.id)?.amount ?? '';
        const surplus = typedFen(text) - toFen(bill.remainingAmount);
        return (
          <div>
            <TextInput
              aria-label={`分配给${nameOf(bill)}`}
              format="decimal"
              size={10}
              value={text}
              onValueChange={(typed) =>
                change(
                  value.map((share) =>
                    share.billId === bill.id ? { ...share, amount: typed } : share,
                  ),
                )
              }
            />
            {surplus > 0 && (
              <Aside data-tone="danger">多收 {groupDigits(fromFen(surplus))}，记为待退</Aside>
            )}
          </div>
        );
      },
    },
  ];

  function content() {
    if (!company) return <Muted>选择企业后，这里会列出它能看到且未结清的账单</Muted>;
    if (error) return <FailureView error={error} onRetry={reload} />;
    if (!bills) return <Skeleton lines={3} />;
    if (bills.length === 0) return <Muted>该企业没有未结清的账单</Muted>;
    return <PlainTable label="未结清的账单" columns={columns} rows={bills} />;
  }
  return (
    <Stack id={id}>
      {content()}
      {company && bills && credit > 0 && (
        <Alert>{`余下 ${groupDigits(fromFen(credit))} 元记为预收款，推送账单时自动抵扣`}</Alert>
      )}
    </Stack>
  );
}
