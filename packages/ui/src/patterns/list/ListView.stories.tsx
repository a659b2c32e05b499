import type { Paging } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { Button } from '../../foundation/primitives/Button.tsx';
import { COMPANIES, never, pageOf } from '../../testing/fixtures.ts';
import { choose, fill, gone, press, row, shows, tick } from '../../testing/play.ts';
import type { FilterField } from './filterFields.ts';
import type { Column } from './listTypes.ts';
import { ListView } from './ListView.tsx';
import { useListController } from './useListController.ts';
import { useListLoader } from './useListLoader.ts';

type Query = Partial<Paging> & { name?: string; date?: string };

const visits = Array.from({ length: 95 }, (_, index) => ({
  id: String(index),
  name: COMPANIES[index % 5] ?? '',
  guests: index,
}));
type Visit = (typeof visits)[number];

const nameCell = fn((visit: Visit) => visit.name);
const columns: Column<Visit>[] = [
  { id: 'name', header: '企业名称', cell: nameCell },
  { id: 'guests', header: '人数', kind: 'number', cell: (visit) => visit.guests },
];
const filters: FilterField<Query>[] = [
  { kind: 'text', name: 'name', label: '企业' },
  { kind: 'date', name: 'date', label: '提交日期' },
];
const selectable = {
  labelOf: (visit: Visit) => `访客 ${visit.id}`,
  whyNot: (visit: Visit) => (visit.guests === 0 ? '没有访客' : null),
};

const load = async (query: Query) =>
  pageOf(
    visits.filter(({ name }) => name.includes(query.name ?? '')),
    query,
  );

function Visits({ source = load, initial }: { source?: typeof load; initial?: Query }) {
  const list = useListController(useListLoader(source, initial));
  return (
    <ListView
      list={list}
      label="来访记录"
      columns={columns}
      filters={filters}
      selectable={selectable}
    />
  );
}

export default {
  title: '通用模式/ListView 列表',
  component: ListView,
  render: () => <Visits />,
} satisfies Meta<typeof ListView>;

export const Default: StoryObj = { name: '默认' };

export const Turning: StoryObj = {
  name: '翻页',
  async play() {
    await choose('每页条数', '20');
    await press('下一页');
    await shows('21', await row(1));
    await userEvent.type(screen.getByRole('textbox', { name: /前往/ }), '99{Enter}');
    await shows('81', await row(1));
  },
};

export const PastTheEnd: StoryObj = {
  name: '页码超出时回到末页',
  render: () => <Visits initial={{ pageNum: 40 }} />,
  play: async () => shows('91', await row(1)),
};

function LateFilter() {
  const list = useListController(useListLoader(load));
  const [count, setCount] = useState(1);
  return (
    <ListView
      list={list}
      label="来访记录"
      columns={columns}
      filters={filters.slice(0, count)}
      toolbar={<Button onClick={() => setCount(2)}>更多条件</Button>}
    />
  );
}

export const FilterArrivesLate: StoryObj = {
  name: '增加筛选条件时保留输入',
  render: () => <LateFilter />,
  async play() {
    await fill('企业', '岷澜');
    await press('更多条件');
    await shows('提交日期');
    await expect(screen.getByLabelText('企业')).toHaveValue('岷澜');
  },
};

const remind = fn(never);

function SlowLinks() {
  const list = useListController(useListLoader(load));
  return (
    <ListView
      list={list}
      label="来访记录"
      columns={columns}
      rowActions={() => [{ label: '提醒', onAction: remind }]}
    />
  );
}

export const LinkUnderWay: StoryObj = {
  name: '行内操作未完成时不重复执行',
  render: () => <SlowLinks />,
  async play() {
    remind.mockClear();
    const linkOf = async (place: number) => (await row(place)).getByRole('button');
    await userEvent.dblClick(await linkOf(1));
    await expect(remind).toHaveBeenCalledTimes(1);
    await expect(await linkOf(1)).toHaveAttribute('aria-busy', 'true');
    await userEvent.click(await linkOf(2));
    await expect(remind).toHaveBeenCalledTimes(2);
  },
};

export const Selection: StoryObj = {
  name: '跨页选择',
  async play() {
    await row(1);
    nameCell.mockClear();
    await tick('选择 访客 1');
    await expect(nameCell).not.toHaveBeenCalled();
    await tick('选择本页全部');
    await press('下一页');
    await tick('选择 访客 10');
    await shows('已选择 10 项');
    await fill('企业', '沐杉');
    await press('查询');
    await shows('共 19 条');
    await gone(/已选择/);
  },
};

export const Layout: StoryObj = {
  name: '列与行高',
  async play() {
    await press('表格设置');
    await tick('人数');
    await userEvent.click(screen.getByRole('radio', { name: '紧凑' }));
    await userEvent.keyboard('{Escape}');
    await gone('人数');
    await expect(screen.getByRole('group', { name: '来访记录' })).toHaveAttribute(
      'data-density',
      'compact',
    );
  },
};

export const BadFilter: StoryObj = {
  name: '筛选条件有误',
  async play() {
    await fill('提交日期', '2026-03-19');
    await press('查询');
    await shows('不能选择未来的日期');
  },
};

const held: (() => void)[] = [];
const slowForOne: typeof load = async (query) => {
  if (query.name === '犇鑫') await new Promise<void>((release) => held.push(release));
  return load(query);
};

export const StaleAnswer: StoryObj = {
  name: '忽略过期的响应',
  render: () => <Visits source={slowForOne} />,
  async play() {
    for (const name of ['犇鑫', '沐杉']) {
      await fill('企业', name);
      await press('查询');
    }
    await gone(/岷澜/, await row(2));
    held.pop()?.();
    await tick('选择 访客 3');
    await expect(screen.queryByText(/犇鑫/)).toBeNull();
  },
};
