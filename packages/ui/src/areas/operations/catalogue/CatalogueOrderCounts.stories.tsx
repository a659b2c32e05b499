import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { CatalogueOrderCounts } from './CatalogueOrderCounts.tsx';

const sums = { orders: 9, pending: 2, accepted: 6, rejected: 1, cancelled: 0 };

export default {
  title: '业务组件/园区运营/CatalogueOrderCounts 预约统计',
  component: CatalogueOrderCounts,
  args: {
    page: {
      total: 1,
      sums,
      rows: [
        {
          ...sums,
          id: '1',
          mark: 'device',
          name: '流式细胞仪',
          ownerCompany: '岷澜医药（成都）有限公司',
        },
      ],
    },
    ordersOf: ({ id }) => ({ href: `#orders-${id}` }),
  },
} satisfies Meta<typeof CatalogueOrderCounts>;

type Story = StoryObj<typeof CatalogueOrderCounts>;

export const Default: Story = {
  name: '默认',
  async play() {
    await expect(await screen.findByRole('link', { name: '流式细胞仪' })).toHaveAttribute(
      'href',
      '#orders-1',
    );
  },
};

export const Loading: Story = { name: '加载中', args: { page: undefined, loading: true } };
