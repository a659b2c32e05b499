import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { press, row, shows } from '../../../testing/play.ts';
import { CompanyAccountTable } from './CompanyAccountTable.tsx';
import { account, balance } from './testing/accountFixtures.ts';

const meta = {
  title: '业务组件/账单与合同/CompanyAccountTable 企业账户列表',
  component: CompanyAccountTable,
  args: { page: { ...pageOf([account]), summary: balance }, onOpen: fn() },
} satisfies Meta<typeof CompanyAccountTable>;
export default meta;
type Story = StoryObj<typeof CompanyAccountTable>;

export const Default: Story = {
  name: '默认',
  async play({ args }) {
    await press('查看账户', await row(1));
    await expect(args.onOpen).toHaveBeenCalledWith('company-0');
  },
};

export const Loading: Story = { name: '加载中', args: { page: undefined, loading: true } };

export const Failing: Story = {
  name: '加载失败',
  args: { page: undefined, error: new Error('服务器错误') },
  play: () => shows('服务器错误'),
};
