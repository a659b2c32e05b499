import type { Meta, StoryObj } from '@storybook/react-vite';
import { ParkListsProvider } from '../../../foundation/host/ParkListsProvider.tsx';
import { dialog, gone, press, shows } from '../../../testing/play.ts';
import { LabBookingList } from './LabBookingList.tsx';

const services = [
  { id: 'passage', name: '传代' },
  { id: 'freezing', name: '冻存', retired: true },
];
const labs = [
  {
    id: '101',
    name: '细胞实验室',
    children: [{ id: 'culture', name: '培养', children: services }],
  },
];

const meta = {
  title: '业务组件/企业与账号/ParkListsProvider 园区自己的选项',
  component: ParkListsProvider,
  args: { lists: { labs }, children: null },
  render: (args) => (
    <ParkListsProvider {...args}>
      <LabBookingList
        page={{ rows: [], total: 0 }}
        ownCompany={{ id: '1', name: '蓉生制药' }}
        loadDetail={() => Promise.reject(new Error('没有预约'))}
        onAdd={async () => null}
      />
    </ParkListsProvider>
  ),
} satisfies Meta<typeof ParkListsProvider>;
export default meta;
type Story = StoryObj<typeof ParkListsProvider>;

export const Default: Story = {
  name: '园区自己的实验室',
  async play() {
    await press(/新增/);
    await shows('传代', await dialog('实验室预约申请'));
    await gone('冻存');
  },
};

export const Empty: Story = {
  name: '还没有实验室',
  args: { lists: { labs: [] } },
  async play() {
    await press(/新增/);
    await shows('还没有可预约的实验室，请平台管理员在“园区选项”中添加');
  },
};
