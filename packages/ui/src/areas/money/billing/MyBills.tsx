import {
  BILL_FAMILIES,
  billFamilies,
  type BillPage,
  type MyBillQuery,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { Card, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { BillCard } from './BillCard.tsx';
import { BillSummary } from './BillSummary.tsx';
import type { LoadBillDetail } from './ledgerTypes.ts';
import { PayerCards } from './PayerCards.tsx';

const BillDetailDialog = onDemand(
  async () => (await import('./BillDetailDialog.tsx')).BillDetailDialog,
);

export interface MyBillsProps extends ListProps<BillPage, MyBillQuery>, OpenedRecordProps {
  /** Fetches a bill's payments and corrections. Without it bills cannot be opened. */
  loadDetail?: LoadBillDetail;

  /** Fetches the notice of a bill that is owed under a contract. */
  onDownloadNotice?(id: string): Promise<File>;
  /** False inside `MyMoney`, which shows the company's figures already. @default true */
  showTotals?: boolean;
}

const Filters = styled.div`
  display: grid;
  flex: 0 1 320px;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
`;

const familyOptions = BILL_FAMILIES.map((value) => ({ value, label: billFamilies[value].label }));

const standingOptions = [
  { value: 'owing', label: '待缴' },
  { value: 'settled', label: '已缴清' },
];

/** A company's own bills of every family, as cards that suit a phone. */
export function MyBills(props: MyBillsProps) {
  const { loadDetail, onDownloadNotice, showTotals = true } = props;
  const list = useListController(props);
  const { page, query } = list;
  const [openId, setOpenId] = useOpenedRecord(props);
  const filterBy = (name: keyof MyBillQuery) => (value: string) => list.filter({ [name]: value });
  const filters = (
    <Filters>
      <Select
        aria-label="费用类型"
        emptyLabel="全部费用"
        options={familyOptions}
        value={query.family ?? ''}
        onValueChange={filterBy('family')}
      />
      <Select
        aria-label="缴费状态"
        emptyLabel="全部状态"
        options={standingOptions}
        value={query.standing ?? ''}
        onValueChange={filterBy('standing')}
      />
    </Filters>
  );

  return (
    <Stack aria-busy={list.loading}>
      {showTotals ? (
        <Card>
          <Spread>
            <BillSummary variant="payer" totals={page?.summary} />
            {filters}
          </Spread>
        </Card>
      ) : (
        <Spread>{filters}</Spread>
      )}
      <PayerCards
        list={list}
        label="我的账单"
        filtered={Boolean(query.family || query.standing)}
        hint="园区推送账单后，会显示在这里"
      >
        {page?.rows.map((bill) => (
          <BillCard key={bill.id} bill={bill} onOpen={loadDetail && (() => setOpenId(bill.id))} />
        ))}
      </PayerCards>
      {loadDetail && openId && (
        <BillDetailDialog
          key={openId}
          id={openId}
          load={loadDetail}
          onDownloadNotice={onDownloadNotice}
          onClose={() => setOpenId(null)}
        />
      )}
    </Stack>
  );
}
