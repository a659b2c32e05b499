import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { choose, dialogsClosed, press, shows } from '../../../testing/play.ts';
import { products } from '../products/testing/fixtures.ts';
import { FinanceDemandQueue } from './FinanceDemandQueue.tsx';
import { financeDemands, loadFinanceDemand } from './testing/fixtures.ts';

export default {
  title: '业务组件/金融与评审/FinanceDemandQueue 融资对接',
  component: FinanceDemandQueue,
  args: {
    page: pageOf(financeDemands),
    products,
    loadDetail: loadFinanceDemand,
    onRefer: fn(async () => undefined),
    onFinish: fn(async () => undefined),
  },
} satisfies Meta<typeof FinanceDemandQueue>;
type Story = StoryObj<typeof FinanceDemandQueue>;

export const Default: Story = {
  name: '各种状态',
  play: () => expect(screen.getAllByRole('button', { name: '登记结果' })).toHaveLength(2),
};

export const Refer: Story = {
  name: '换产品时银行随之更换',
  async play({ args }) {
    await press('推荐');
    await choose('推荐产品', '研发贷');
    await choose('对接银行', '澄江银行科技支行');
    await choose('推荐产品', '人才贷');
    await shows('需求的金额或期限不在该产品的范围内。');
    await press('确定');
    await dialogsClosed();
    await expect(args.onRefer).toHaveBeenCalledWith(
      expect.objectContaining({ id: 'waiting', version: 1, productId: '人才贷', bankId: 'haiyue' }),
    );
  },
};
