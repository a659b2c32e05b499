import type { Meta, StoryObj } from '@storybook/react-vite';
import { shows } from '../../../testing/play.ts';
import { SiteProducts } from './SiteProducts.tsx';
import { inPage, leadsTo } from './testing/siteStory.tsx';

export default {
  ...inPage,
  title: '业务组件/园区网站/SiteProducts 金融超市',
  component: SiteProducts,
  args: {
    pathOf: ({ id }) => `/FinancialDetails/${id}`,
    products: [
      {
        id: 'research',
        productName: '研发贷',
        categoryId: 'credit',
        categoryName: '信用贷款',
        summary: '用于临床前研究的流动资金。',
        minAmount: '50.00',
        maxAmount: '1000.00',
        minRate: '3.45',
        maxRate: '4.35',
        maxTermMonths: 36,
        guarantee: '信用',
        conditions: '在园区注册',
        bankList: [{ id: 'bank', bankName: '澄江银行科技支行' }],
        onOffer: true,
      },
    ],
  },
} satisfies Meta<typeof SiteProducts>;
type Story = StoryObj<typeof SiteProducts>;

export const Default: Story = {
  name: '默认',
  play: () => leadsTo('研发贷', '/FinancialDetails/research'),
};
export const Empty: Story = {
  name: '暂无产品',
  args: { products: [] },
  play: () => shows('暂无金融产品'),
};
