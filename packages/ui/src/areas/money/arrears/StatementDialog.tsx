import {
  BALANCE_PARTS,
  balancePartLabels,
  billFamilies,
  groupDigits,
  statementKindLabels,
  type CompanyStatement,
  type MonthSpan,
  type StatementLine,
  type StatementQuery,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView, StateView } from '../../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import { FilterBar } from '../../../patterns/list/FilterBar.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { StatementLedgerView } from './StatementLedgerView.tsx';

export interface StatementSource {
  /** Without it there is no 对账单. */
  loadStatement(query: StatementQuery, options: { signal: AbortSignal }): Promise<CompanyStatement>;
  /** Without it a statement cannot be exported. */
  onExportStatement?(query: StatementQuery): Promise<File>;
}

interface StatementDialogProps extends StatementSource {
  company: { id: string; companyName: string };
  onClose(): void;
}

const fields: FilterField<MonthSpan>[] = [
  { kind: 'monthRange', name: 'startM', endName: 'endM', label: '对账期间' },
];

const columns: Column<StatementLine>[] = [
  { id: 'date', header: '日期', cell: ({ date }) => date },
  { id: 'kind', header: '摘要', cell: ({ kind, label }) => label ?? statementKindLabels[kind] },
  { id: 'family', header: '账单类型', cell: ({ family }) => billFamilies[family].label },
  { id: 'subject', header: '项目与账期', cell: ({ subject }) => subject },
  {
    id: 'charged',
    header: '应收（元）',
    kind: 'number',
    cell: ({ charged }) => charged && groupDigits(charged),
  },
  {
    id: 'adjusted',
    header: '调整（元）',
    kind: 'number',
    cell: ({ adjusted }) => adjusted && groupDigits(adjusted),
  },
  {
    id: 'received',
    header: '已收（元）',
    kind: 'number',
    cell: ({ received }) => received && groupDigits(received),
  },
  {
    id: 'balance',
    header: '余额（元）',
    kind: 'number',
    cell: ({ balance }) => groupDigits(balance),
  },
  { id: 'part', header: '状态', cell: ({ part }) => part && balancePartLabels[part] },
];

function Statement({ statement }: { statement: CompanyStatement }) {
  const { opening, charged, received, closing, lines, unpushed, parts } = statement;
  const { adjusted, credit, deposit } = statement;
  return (
    <>
      <Figures
        label="对账汇总"
        items={[
          { label: '期初余额', value: groupDigits(opening), unit: '元' },
          { label: '本期应收', value: groupDigits(charged), unit: '元' },
          ...(adjusted ? [{ label: '本期调整', value: groupDigits(adjusted), unit: '元' }] : []),
          { label: '本期已收', value: groupDigits(received), unit: '元' },
          {
            label: '期末余额',
            value: groupDigits(closing),
            unit: '元',
          },
          ...BALANCE_PARTS.flatMap((part) =>
            parts && Number(parts[part]) > 0
              ? {
                  label: `其中${balancePartLabels[part]}`,
                  value: groupDigits(parts[part]),
                  unit: '元',
                  tone: part === 'overdue' ? ('danger' as const) : undefined,
                }
              : [],
          ),
        ]}
      />
      {unpushed.count > 0 && (
        <Alert>
          另有 {unpushed.count} 笔账单（{groupDigits(unpushed.amount)}{' '}
          元）尚未推送，企业看不到，未计入对账单。
        </Alert>
      )}
      {lines.length > 0 ? (
        <PlainTable
          label="对账明细"
          columns={columns.filter(({ id }) => adjusted || id !== 'adjusted')}
          rows={lines}
        />
      ) : (
        <StateView state="empty" />
      )}
      {credit && (
        <StatementLedgerView name="预收款" ledger={credit} more={{ 扣除预收款后: credit.net }} />
      )}
      {deposit && (
        <StatementLedgerView
          name="押金"
          ledger={deposit}
          more={{ 押金待缴: deposit.owed, 逾期未缴: deposit.overdue }}
        />
      )}
    </>
  );
}

/** A company's bills, payments and refunds in order, with the running balance. */
export function StatementDialog({
  company,
  loadStatement,
  onExportStatement,
  onClose,
}: StatementDialogProps) {
  const [span, setSpan] = useState<MonthSpan>({});
  const query = {
    companyId: company.id,
    startM: span.startM || undefined,
    endM: span.endM || undefined,
  };
  const { data, loading, error, reload } = useLoad(JSON.stringify(query), (signal) =>
    loadStatement(query, { signal }),
  );
  const footer = (
    <>
      <Button onClick={onClose}>关闭</Button>
      {onExportStatement && (
        <DownloadButton variant="primary" fetchFile={() => onExportStatement(query)}>
          导出对账单
        </DownloadButton>
      )}
    </>
  );
  return (
    <Dialog
      title={`对账单：${company.companyName}`}
      size="wide"
      printable
      footer={footer}
      onClose={onClose}
    >
      <Stack aria-busy={loading}>
        <FilterBar fields={fields} query={span} onFilter={setSpan} />
        {error ? (
          <FailureView error={error} onRetry={reload} />
        ) : data ? (
          <Statement statement={data} />
        ) : (
          <Skeleton />
        )}
      </Stack>
    </Dialog>
  );
}
