import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { LONG_COMPANY, pageOf } from '../../../testing/fixtures.ts';
import { dialogsClosed, press, shows } from '../../../testing/play.ts';
import { companyProfile } from '../companies/testing/places.ts';
import { ServiceOfficerTable } from './ServiceOfficerTable.tsx';
import { done, staff } from './testing/people.ts';

const meta = {
  title: '业务组件/企业与账号/ServiceOfficerTable 服务专员',
  component: ServiceOfficerTable,
  args: {
    page: pageOf([companyProfile(LONG_COMPANY)]),
    officers: staff.map((member) => ({ ...member, companies: 12 })),
    onAssign: fn(done),
  },
} satisfies Meta<typeof ServiceOfficerTable>;
export default meta;
type Story = StoryObj<typeof ServiceOfficerTable>;

export const Default: Story = {
  name: '分配一家企业',
  async play({ args }) {
    await press('分配专员');
    await press('确定');
    await dialogsClosed();
    await expect(args.onAssign).toHaveBeenCalledWith({ ids: [LONG_COMPANY], to: 'lin' });
  },
};

export const NothingTicked: Story = {
  name: '未选择企业',
  async play() {
    await press('批量分配专员');
    await shows('请先选择要分配的项');
  },
};
