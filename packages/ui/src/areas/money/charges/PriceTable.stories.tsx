import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { dialog, fill, press, row, shows } from '../../../testing/play.ts';
import { PriceTable } from './PriceTable.tsx';
import { prices, searchCompanies } from './testing/chargeFixtures.ts';

const meta = {
  title: '业务组件/账单与合同/PriceTable 收费标准',
  component: PriceTable,
  args: {
    page: pageOf(prices),
    searchCompanies,
    onAdd: fn(),
    onEdit: fn(),
    onDelete: fn(async (ids: string[]) => ({ done: ids, skipped: [] })),
  },
} satisfies Meta<typeof PriceTable>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = { name: '默认' };

export const Empty: Story = {
  name: '暂无数据',
  args: { page: pageOf([]) },
  play: () => shows('暂无数据'),
};

export const Edit: Story = {
  name: '改正企业的单价',
  async play({ args }) {
    await press('编辑', await row(4));
    const form = await dialog('编辑收费标准');
    await fill('单价', '8', form);
    await press('确定', form);
    await shows('修改成功');
    await expect(args.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({ id: '4', companyId: 'c1', unitPrice: '8' }),
    );
  },
};
