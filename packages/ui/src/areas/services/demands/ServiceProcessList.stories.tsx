import type { ServiceProcess } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { dialogsClosed, fill, press, row, shows } from '../../../testing/play.ts';
import { ServiceProcessList } from './ServiceProcessList.tsx';

const unedited = { version: 1, editedBy: null, editedAt: null };

export default {
  title: '业务组件/园区服务/ServiceProcessList 服务流程',
  component: ServiceProcessList,
  args: {
    page: pageOf<ServiceProcess>([
      { id: 'law', steps: ['了解情况', '出具意见'], working: 3, ...unedited },
      { id: 'equipment', steps: [], working: 0, ...unedited },
    ]),
    onEdit: fn(async () => undefined),
    onShowProgress: fn(),
  },
} satisfies Meta<typeof ServiceProcessList>;
type Story = StoryObj<typeof ServiceProcessList>;

export const Default: Story = {
  name: '设置环节',
  async play({ args }) {
    await press('设置环节', await row(2));
    await fill('服务环节', '上门\n上门');
    await press('确定');
    await shows('环节名称不能重复');
    await fill('服务环节', '上门\n\n 维修 ');
    await press('确定');
    await dialogsClosed();
    await expect(args.onEdit).toHaveBeenCalledWith({
      kind: 'equipment',
      steps: ['上门', '维修'],
      version: 1,
    });
  },
};

export const Loading: Story = { name: '加载中', args: { page: undefined, loading: true } };
