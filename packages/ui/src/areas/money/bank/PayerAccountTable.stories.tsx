import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { COMPANIES, pageOf } from '../../../testing/fixtures.ts';
import { answer, press, row, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { PayerAccountTable } from './PayerAccountTable.tsx';

const accounts = COMPANIES.slice(0, 3).map((companyName, index) => ({
  id: `account-${index}`,
  account: index === 0 ? '6214830280417765' : '510501420036000018',
  payerName: index === 0 ? '闻书瑶' : '成都锦澜财务咨询有限公司',
  companyId: `company-${index}`,
  companyName,
  shared: index > 0,
  confirmedBy: '周敏',
  confirmedAt: '2026-03-18T02:00:00.000Z',
}));

const meta = {
  title: '业务组件/账单与合同/PayerAccountTable 付款账号',
  component: PayerAccountTable,
  args: { page: pageOf(accounts), onForget: fn(async () => undefined) },
} satisfies Meta<typeof PayerAccountTable>;
export default meta;
type Story = StoryObj<typeof PayerAccountTable>;

export const Default: Story = { name: '默认' };

export const Forgotten: Story = {
  name: '忘记账号',
  parameters: framed(),
  async play({ args }) {
    await press('忘记', await row(1));
    await answer('6214830280417765');
    await shows('已忘记这个账号');
    await expect(args.onForget).toHaveBeenCalledWith('account-0');
  },
};
