import type { GateRecord } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failWith, pageOf } from '../../../testing/fixtures.ts';
import { dialog, fill, press, shows } from '../../../testing/play.ts';
import { GateHistory } from './GateHistory.tsx';
import { delivery, passage } from './testing/fixtures.ts';

const record = (id: string, verifyChoice: number, count: number): GateRecord => ({
  ...delivery,
  id,
  verifyChoice,
  orderNumber: `26031800${id}`,
  consigneeTel: delivery.tel,
  verifyHistory: [passage('in'), passage('out')].slice(0, count),
});

export default {
  title: '业务组件/园区运营/GateHistory 核验记录',
  component: GateHistory,
  args: {
    defaultQuery: { formType: 'wht', verifyName: '刘' },
    page: pageOf([record('1', 1, 1), record('2', 2, 2), record('3', 9, 0)]),
    onExport: fn(failWith('网络连接失败')),
    passOf: (id) => ({ href: `#${id}` }),
  },
} satisfies Meta<typeof GateHistory>;

type Story = StoryObj<typeof GateHistory>;

export const Default: Story = {
  name: '默认',
  async play() {
    for (const status of ['配送中', '已核验', '未知', '易制毒', '川AD12341']) await shows(status);
    await expect(screen.getAllByRole('link', { name: delivery.passNumber })).toHaveLength(3);
  },
};

export const Empty: Story = { name: '暂无数据', args: { page: pageOf([]) } };

export const Export: Story = {
  name: '导出须选时间，失败不丢输入',
  async play({ args }) {
    await press('导出');
    const panel = await dialog('导出核验记录');
    await press('确定导出');
    await shows('请选择时间');
    await fill('开始日期', '2026-03-01', panel);
    await fill('结束日期', '2026-03-18', panel);
    await press('确定导出');
    await shows('网络连接失败', panel);
    await expect(args.onExport).toHaveBeenCalledOnce();
    await expect(args.onExport).toHaveBeenCalledWith({
      formType: 'wht',
      verifyName: '刘',
      startDate: '2026-03-01',
      endDate: '2026-03-18',
    });
  },
};
