import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { LONG_COMPANY, pageOf } from '../../../testing/fixtures.ts';
import { answer, dialog, press, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { visit } from './testing/appointments.ts';
import { VisitList } from './VisitList.tsx';

const checkTime = '2026-03-17T03:00:00.000Z';

const meta = {
  title: '业务组件/园区服务/VisitList 参观预约',
  component: VisitList,
  args: {
    page: pageOf([visit(0), visit(1), visit(2)]),
    loadDetail: async (id) => visit(Number(id)),
    onDecide: fn(async () => undefined),
    onAdd: fn(async () => undefined),
  },
} satisfies Meta<typeof VisitList>;
export default meta;
type Story = StoryObj<typeof VisitList>;

export const Default: Story = { name: '默认' };

export const Reviewed: Story = {
  name: '已通过、未通过与已取消',
  args: {
    query: { checkState: 2 },
    page: pageOf([
      visit(0, { isCheck: 1, checkTime, companyName: LONG_COMPANY }),
      visit(1, { isCheck: -1, checkTime, rejectionReasons: '当天园区有接待任务' }),
      visit(2, { cancelTime: checkTime }),
    ]),
  },
  async play() {
    await shows('已取消');
    await expect(screen.queryByRole('button', { name: '通过' })).toBeNull();
  },
};

export const Incomplete: Story = {
  name: '新增：校验与关闭确认',
  parameters: framed(),
  async play({ args }) {
    await press('新增');
    const form = await dialog('参观预约申请');
    await press('确定', form);
    await shows('请选择参观意向', form);
    await press('取消', form);
    await answer('确认关闭？', '取消');
    await expect(args.onAdd).not.toHaveBeenCalled();
  },
};
