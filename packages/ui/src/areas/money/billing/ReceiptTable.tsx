import {
  groupDigits,
  receiptKindLabels,
  type Receipt,
  type ReceiptFilters,
  type ReceiptPage,
  type ReceiptQuery,
} from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useState } from 'react';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { Aside } from './BillStateTag.tsx';
import type { LedgerActions, LoadOwingBills } from './ledgerTypes.ts';

const ReceiptDialog = onDemand(async () => (await import('./ReceiptDialog.tsx')).ReceiptDialog);
const ReceiptDetailDialog = onDemand(
  async () => (await import('./ReceiptDetailDialog.tsx')).ReceiptDetailDialog,
);
const ReversalDialog = onDemand(async () => (await import('./ReversalDialog.tsx')).ReversalDialog);

export interface ReceiptTableProps extends ListProps<ReceiptPage, ReceiptQuery>, LedgerActions {
  /** Finds the company that paid. 登记收款 needs it. */
  searchCompanies?: SearchOptions;
  /** Fetches a company's open bills, the earliest due first. 登记收款 needs it. */
  loadOwing?: LoadOwingBills;
  /** Given the filters in force. Without it there is no 导出. */
  onExport?(filters: ReceiptFilters): Promise<File>;
}

const columns: Column<Receipt>[] = [
  { id: 'receiptNo', header: '单号', cell: (receipt) => receipt.receiptNo },
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: (receipt) => receipt.companyName },
  {
    id: 'kind',
    header: '类型',
    cell: ({ kind, reversal }) =>
      reversal ? (
        <Tag>已冲销</Tag>
      ) : (
        <Tag tone={kind === 'refund' ? 'warning' : 'success'}>{receiptKindLabels[kind]}</Tag>
      ),
  },
  {
    id: 'amount',
    header: '金额（元）',
    kind: 'number',
    cell({ kind, amount, reversal }) {
      const signed = (kind === 'refund' ? '-' : '') + groupDigits(amount);
      return reversal ? <s>{signed}</s> : signed;
    },
  },
  { id: 'paidOn', header: '日期', cell: (receipt) => receipt.paidOn },
  { id: 'method', header: '方式', cell: (receipt) => receipt.method },
  {
    id: 'lines',
    header: '对应账单',
    cell: ({ lines }) => (
      <span>
        {lines[0]?.label}
        {lines.length > 1 && <Aside>等 {lines.length} 张账单</Aside>}
      </span>
    ),
  },
];

const filters: FilterField<ReceiptQuery>[] = [
  { kind: 'text', name: 'companyName', label: '企业名称', clears: 'companyId' },
  { kind: 'text', name: 'keyword', label: '单号或流水号' },
  {
    kind: 'select',
    name: 'state',
    label: '类型',
    options: Object.entries({ ...receiptKindLabels, reversed: '已冲销' }).map(([value, label]) => ({
      value,
      label,
    })),
  },
  { kind: 'monthRange', name: 'startM', endName: 'endM', label: '日期' },
];

type Opened = { dialog: 'record' } | { dialog: 'detail' | 'reverse'; receipt: Receipt };

/** Payments and refunds with their totals. After a write the host supplies the new `page`. */
export function ReceiptTable(props: ReceiptTableProps) {
  const { onRecord, onReverse, onExport, searchCompanies, loadOwing } = props;
  const list = useListController(props);
  const [opened, open] = useState<Opened>();
  const close = () => open(undefined);
  const summary = list.page?.summary;
  const recording = onRecord &&
    searchCompanies &&
    loadOwing && { onRecord, searchCompanies, loadOwing };
  const mayReverse = onReverse !== undefined;

  const actions = useCallback(
    (receipt: Receipt) => (
      <>
        <Button variant="link" onClick={() => open({ dialog: 'detail', receipt })}>
          详情
        </Button>
        {mayReverse && !receipt.reversal && (
          <Button variant="link" danger onClick={() => open({ dialog: 'reverse', receipt })}>
            冲销
          </Button>
        )}
      </>
    ),
    [mayReverse],
  );

  return (
    <>
      <ListView
        list={list}
        label="收款记录"
        columns={columns}
        filters={filters}
        actions={actions}
        heading={
          <Figures
            label="收款汇总"
            items={[
              { label: '收款合计', value: summary && groupDigits(summary.paymentSum), unit: '元' },
              { label: '退款合计', value: summary && groupDigits(summary.refundSum), unit: '元' },
            ]}
          />
        }
        toolbar={
          <>
            {onExport && (
              <DownloadButton fetchFile={() => onExport(list.filters)}>导出</DownloadButton>
            )}
            {recording && (
              <Button variant="primary" icon={<Plus />} onClick={() => open({ dialog: 'record' })}>
                登记收款
              </Button>
            )}
          </>
        }
      />
      {recording && opened?.dialog === 'record' && <ReceiptDialog {...recording} onClose={close} />}
      {opened?.dialog === 'detail' && (
        <ReceiptDetailDialog receipt={opened.receipt} onClose={close} />
      )}
      {onReverse && opened?.dialog === 'reverse' && (
        <ReversalDialog
          subject={`${opened.receipt.companyName}的单据 ${opened.receipt.receiptNo}（${groupDigits(opened.receipt.amount)} 元）`}
          onReverse={(reason) => onReverse({ id: opened.receipt.id, reason })}
          onClose={close}
        />
      )}
    </>
  );
}
