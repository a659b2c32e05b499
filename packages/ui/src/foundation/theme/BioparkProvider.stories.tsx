import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { BillTable } from '../../areas/money/billing/BillTable.tsx';
import { billPage, bills } from '../../areas/money/billing/testing/billFixtures.ts';
import { shows } from '../../testing/play.ts';
import { BioparkProvider } from './BioparkProvider.tsx';

const meta = {
  title: '通用模式/BioparkProvider 主题与文字',
  component: BioparkProvider,
  args: { theme: 'light', children: <BillTable family="water" page={billPage(bills(3))} /> },
} satisfies Meta<typeof BioparkProvider>;
export default meta;

export const Branded: StoryObj<typeof meta> = {
  name: '另一个门户的品牌与用词',
  args: {
    tokens: { accent: '#6d28d9', accentSoft: '#f1ebff', radius: '12px' },
    density: 'compact',
    wording: { 企业名称: '客户名称', 查询: '筛选', 未支付: '待缴' },
  },
  async play() {
    await shows('客户名称');
    await expect(screen.queryByText('企业名称')).toBeNull();
    await expect(screen.getByRole('button', { name: '筛选' })).toBeVisible();
    await expect(screen.getByRole('button', { name: '第 1 页' })).toHaveStyle({ color: '#6d28d9' });
  },
};
