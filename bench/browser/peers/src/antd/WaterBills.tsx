import {
  Button,
  Card,
  DatePicker,
  Form,
  Input,
  Select,
  Space,
  Statistic,
  Table,
  Tag,
  type TableColumnsType,
} from 'antd';
import type { Dayjs } from 'dayjs';
import { lazy, Suspense, useEffect, useMemo, useState, type Key } from 'react';
import {
  call,
  grouped,
  otherActions,
  PUSH_LABELS,
  REGIONS,
  STATES,
  type Bill,
  type BillList,
} from '../park.ts';

const EditDialog = lazy(() => import('./EditDialog.tsx'));

const optionsOf = (values: string[]) => values.map((value) => ({ value }));

const columnsWith = (edit: (bill: Bill) => void): TableColumnsType<Bill> => [
  { title: '序号', render: (_, __, place) => place + 1 },
  { title: '企业名称', dataIndex: 'companyName' },
  { title: '房间号', dataIndex: 'roomNum' },
  { title: '账期', dataIndex: 'period' },
  { title: '用量（吨）', dataIndex: 'usage', align: 'right' },
  {
    title: '费用（元）',
    key: 'cost',
    sorter: true,
    align: 'right',
    render: (_, { cost }) => grouped(cost),
  },
  { title: '缴费日期', dataIndex: 'payDate' },
  { title: '缴费状态', render: (_, { state }) => <Tag>{state}</Tag> },
  { title: '推送状态', render: (_, { pushState }) => PUSH_LABELS[pushState] },
  {
    title: '操作',
    render: (_, bill) => (
      <>
        <Button type="link" size="small" onClick={() => edit(bill)}>
          编辑
        </Button>
        {otherActions(bill).map((label) => (
          <Button key={label} type="link" size="small">
            {label}
          </Button>
        ))}
      </>
    ),
  },
];

export function WaterBills() {
  const [query, setQuery] = useState({ pageNum: 1, pageSize: 50 });
  const [list, setList] = useState<BillList>();
  const [selected, setSelected] = useState<Key[]>([]);
  const [edited, setEdited] = useState<Bill>();
  const columns = useMemo(() => columnsWith(setEdited), []);
  useEffect(() => void call<BillList>('list', query).then(setList), [query]);

  function filter({ months, ...values }: { months?: Dayjs[] }) {
    const [startM, endM] = months?.map((month) => month.format('YYYY.MM')) ?? [];
    const filters = { ...values, startM, endM };
    setQuery({ ...filters, pageNum: 1, pageSize: query.pageSize });
  }

  return (
    <Card>
      <Form layout="inline" onFinish={filter} onReset={() => filter({})}>
        <Form.Item name="companyName" label="企业名称">
          <Input />
        </Form.Item>
        <Form.Item name="state" label="缴费状态">
          <Select allowClear placeholder="全部" options={optionsOf(STATES)} />
        </Form.Item>
        <Form.Item name="months" label="账期">
          <DatePicker.RangePicker picker="month" />
        </Form.Item>
        <Form.Item name="region" label="区域">
          <Select allowClear placeholder="全部" options={optionsOf(REGIONS)} />
        </Form.Item>
        <Button htmlType="submit">查询</Button>
        <Button htmlType="reset">重置</Button>
      </Form>
      <Space size="large">
        <Statistic title="企业数量" value={list?.companyNum} />
        <Statistic title="费用合计" value={list?.costSum} />
        <Statistic title="未支付金额" value={list?.remainingSum} />
        <span>已选择 {selected.length} 项</span>
      </Space>
      <Table
        rowKey="id"
        size="small"
        columns={columns}
        dataSource={list?.pageInfo.list}
        rowSelection={{ selectedRowKeys: selected, onChange: setSelected }}
        pagination={{
          current: query.pageNum,
          pageSize: query.pageSize,
          total: list?.pageInfo.total,
          showQuickJumper: true,
        }}
        onChange={({ current = 1, pageSize = 50 }, _, sorter, { action }) => {
          const { columnKey, order } = [sorter].flat()[0] ?? {};
          const sorting = { sortBy: order && columnKey, sortOrder: order?.replace('end', '') };
          setQuery({ ...query, ...sorting, pageNum: action === 'sort' ? 1 : current, pageSize });
        }}
      />
      <Suspense>
        {edited && (
          <EditDialog
            bill={edited}
            onClose={() => {
              setEdited(undefined);
              setQuery({ ...query });
            }}
          />
        )}
      </Suspense>
    </Card>
  );
}
