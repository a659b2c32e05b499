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
import { plainList } from '../../../foundation/theme/mixins.ts';
import { ListPlaceholder } from '../../../patterns/list/listParts.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { Pager } from '../../../patterns/list/Pager.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { BillCard } from './BillCard.tsx';
import { BillSummary } from './BillSummary.tsx';
import type { LoadBillDetail } from './ledgerTypes.ts';

const BillDetailDialog = onDemand(
  async () => (await import('./BillDetailDialog.tsx')).BillDetailDialog,
);

export interface MyBillsProps extends ListProps<BillPage, MyBillQuery>, OpenedRecordProps {
  /** Fetches a bill's payments and corrections. Without it bills cannot be opened. */
  loadDetail?: LoadBillDetail;

  /** Fetches the notice of a bill that is owed under a contract. */
  onDownloadNotice?(id: string): Promise<File>;
}

const Filters = styled.div`
  display: grid;
  flex: 0 1 320px;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
`;

const Cards = styled.ul`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
  gap: 12px;
`;

const familyOptions = BILL_FAMILIES.map((value) => ({ value, label: billFamilies[value].label }));

const standingOptions = [
  { value: 'owing', label: '待缴' },
  { value: 'settled', label: '已缴清' },
];

/** A company's own bills of every family, as cards that suit a phone. */
export function MyBills(props: MyBillsProps) {
  const { loadDetail, onDownloadNotice } = props;
  const list = useListController(props);
  const { page, query } = list;
  const [openId, setOpenId] = useOpenedRecord(props);
  const filterBy = (name: keyof MyBillQuery) => (value: string) => list.filter({ [name]: value });

  return (
    <Stack aria-busy={list.loading}>
      <Card>
        <Spread>
          <BillSummary variant="payer" totals={page?.summary} />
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
        </Spread>
      </Card>
      {page && page.rows.length > 0 ? (
        <>
          <Cards aria-label="我的账单">
            {page.rows.map((bill) => (
              <BillCard
                key={bill.id}
                bill={bill}
                onOpen={loadDetail && (() => setOpenId(bill.id))}
              />
            ))}
          </Cards>
          <Spread>
            <Pager label="我的账单" total={page.total} list={list} />
          </Spread>
        </>
      ) : (
        <Card>
          <ListPlaceholder
            list={list}
            filtered={Boolean(query.family || query.standing)}
            hint="园区推送账单后，会显示在这里"
          />
        </Card>
      )}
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
