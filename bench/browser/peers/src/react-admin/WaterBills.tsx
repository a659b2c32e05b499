import { lazy, Suspense, useState } from 'react';
import {
  Button,
  ChipField,
  DataTable,
  List,
  Pagination,
  SelectInput,
  TextInput,
  useListContext,
} from 'react-admin';
import {
  grouped,
  otherActions,
  PUSH_LABELS,
  REGIONS,
  STATES,
  type Bill,
  type Totals,
} from '../park.ts';

const EditDialog = lazy(() => import('./EditDialog.tsx'));

const choicesOf = (values: string[]) => values.map((id) => ({ id, name: id }));

const filters = [
  <TextInput key="name" source="companyName" label="企业名称" alwaysOn />,
  <SelectInput key="state" source="state" label="缴费状态" choices={choicesOf(STATES)} alwaysOn />,
  <TextInput key="start" source="startM" label="开始月份" alwaysOn />,
  <TextInput key="end" source="endM" label="结束月份" alwaysOn />,
  <SelectInput key="region" source="region" label="区域" choices={choicesOf(REGIONS)} alwaysOn />,
];

function Summary() {
  const totals = useListContext().meta as Totals | undefined;
  return (
    totals && (
      <p>
        企业数量 {totals.companyNum} 费用合计 {grouped(totals.costSum)} 未支付金额{' '}
        {grouped(totals.remainingSum)}
      </p>
    )
  );
}

const Col = DataTable.Col<Bill>;

export function WaterBills() {
  const [edited, setEdited] = useState<Bill>();
  const actions = (bill: Bill) => (
    <>
      <Button label="编辑" onClick={() => setEdited(bill)} />
      {otherActions(bill).map((label) => (
        <Button key={label} label={label} />
      ))}
    </>
  );
  return (
    <List filters={filters} perPage={50} exporter={false} pagination={<Pagination />}>
      <Summary />
      <DataTable rowClick={false}>
        <Col source="companyName" label="企业名称" />
        <Col source="roomNum" label="房间号" />
        <Col source="period" label="账期" />
        <Col source="usage" label="用量（吨）" align="right" />
        <Col source="cost" label="费用（元）" align="right" render={({ cost }) => grouped(cost)} />
        <Col source="payDate" label="缴费日期" />
        <Col source="state" label="缴费状态" field={ChipField} />
        <Col label="推送状态" render={({ pushState }) => PUSH_LABELS[pushState]} />
        <Col label="操作" render={actions} />
      </DataTable>
      <Suspense>
        {edited && <EditDialog bill={edited} onClose={() => setEdited(undefined)} />}
      </Suspense>
    </List>
  );
}
