import {
  bankLineStateLabels,
  groupDigits,
  type BankLine,
  type BankLineFilters,
  type BankLinePage,
  type BankLineQuery,
  type BankLineState,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { TabStrip } from '../../../foundation/primitives/TabStrip.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { ImportSheet } from '../../../patterns/imports/importTypes.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { withReason } from '../../../patterns/workflow/withReason.tsx';
import type { BankLineActions } from './bankLineActions.ts';
import { bankLineColumns } from './bankLineColumns.tsx';
import { lineLabel } from './ClaimPlan.tsx';
import { useSuggestions } from './useSuggestions.tsx';

const ClaimDialog = onDemand(async () => (await import('./ClaimDialog.tsx')).ClaimDialog);

export interface BankLineTableProps
  extends ListProps<BankLinePage, BankLineQuery>, BankLineActions {
  /** Finds any company for a claim. 选择企业 needs it. */
  searchCompanies?: SearchOptions;
  /** Takes a bank's statement. Without it there is no 导入. */
  onImport?: ImportSheet;
  /** Given the filters in force. Without it there is no 导出. */
  onExport?(filters: BankLineFilters): Promise<File>;
  /** Leads to the remembered accounts. Without it there is no 付款账号. */
  onOpenAccounts?(): void;
}

const STATES: BankLineState[] = ['waiting', 'booked', 'ignored'];

const filters: FilterField<BankLineQuery>[] = [
  { kind: 'text', name: 'keyword', label: '关键字' },
  { kind: 'monthRange', name: 'startM', endName: 'endM', label: '交易日期' },
];

function consequencesOf({ receipts }: BankLine): string | undefined {
  const named = (byHand: boolean) =>
    receipts.flatMap((receipt) => (receipt.byHand === byHand ? receipt.receiptNo : [])).join('、');
  const [booked, entered] = [named(false), named(true)];
  return (
    (booked && `单据 ${booked} 将被冲销，它支付的账单重新变为待缴，并通知企业。`) +
      (entered && `手工登记的单据 ${entered} 不变。`) || undefined
  );
}

/** The money that came in, by state. A waiting line is settled by its suggestion and one question. */
export function BankLineTable(props: BankLineTableProps) {
  const { searchCompanies, loadPlan, onClaim, onLink, onIgnore, onRelease } = props;
  const { onImport, onExport, onOpenAccounts } = props;
  const list = useListController<BankLinePage, BankLineQuery>({
    defaultQuery: { state: 'waiting' },
    ...props,
  });
  const state = STATES.find((one) => one === list.filters.state) ?? 'waiting';
  const sums = list.page?.sums;
  const { follow, offerOthers } = useSuggestions(props);
  const [company, entered, ignore] = [
    Boolean(loadPlan && onClaim),
    Boolean(onLink),
    Boolean(onIgnore),
  ];
  const columns = useMemo(
    () => bankLineColumns(state, { company, entered, ignore }, follow),
    [state, company, entered, ignore, follow],
  );
  const waits = (line: BankLine) => line.state === 'waiting';
  const claiming = searchCompanies && loadPlan && onClaim && { searchCompanies, loadPlan, onClaim };
  const steps: Actions<BankLine> = [
    claiming && {
      label: '选择企业',
      when: waits,
      dialog: (line, { onClose }) => (
        <ClaimDialog {...claiming} line={line} onClaimed={offerOthers} onClose={onClose} />
      ),
    },
    onIgnore && {
      label: '非企业款项',
      when: waits,
      ...withReason<BankLine>(
        (line) => ({
          verb: '标记',
          title: '标为非企业款项',
          about: `${lineLabel(line)}不计入任何企业，之后可以退回待认领。`,
          placeholder: '如：银行利息、财政补贴、重复的流水',
          done: '已标为非企业款项',
        }),
        ({ id }, reason) => onIgnore({ id, reason }),
      ),
      danger: false,
    },
    onRelease && {
      label: '退回待认领',
      when: (line) => !waits(line),
      danger: (line) => line.state === 'booked',
      confirm: (line) => ({
        message: `把 ${lineLabel(line)}退回待认领？`,
        detail: consequencesOf(line),
        danger: line.state === 'booked',
      }),
      run: ({ id }) => onRelease(id),
      done: '已退回待认领',
    },
  ];
  return (
    <TabStrip
      label="流水状态"
      tabs={STATES.map((id) => ({
        id,
        label: bankLineStateLabels[id],
        count: id === 'waiting' ? sums?.waiting.count : undefined,
      }))}
      value={state}
      onValueChange={(next) => list.filter({ state: next })}
    >
      <RecordList
        list={list}
        label="银行流水"
        columns={columns}
        filters={filters}
        steps={steps}
        heading={
          <Figures
            label="流水汇总"
            items={STATES.map((id) => ({
              label: `${bankLineStateLabels[id]}合计`,
              value: sums && groupDigits(sums[id].amount),
              unit: '元',
            }))}
          />
        }
        toolbar={onOpenAccounts && <Button onClick={() => onOpenAccounts()}>付款账号</Button>}
        sheets={{ subject: '银行流水', acceptsCsv: true, onImport, onExport }}
      />
    </TabStrip>
  );
}
