import { screen, userEvent, within } from 'storybook/test';
import { press, shows, tick } from '../../../../packages/ui/src/testing/play.ts';
import { openFirst } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/金融服务/金融超市',
  tags: ['!autodocs'],
  args: { path: '/Financial', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 7 个产品') };

export const Compare: PageStory = {
  name: '手机上对比',
  globals: { viewport: { value: 'phone' } },
  async play() {
    for (const name of ['科创人才贷', '专利质押贷'])
      await tick(/对比/, within(await screen.findByRole('article', { name })));
    await press('对比');
    await shows('起点最低');
  },
};

export const Detail: PageStory = {
  name: '打开详情并关注',
  async play() {
    await userEvent.click(await screen.findByRole('link', { name: '专利质押贷' }));
    await shows('专利登记簿副本');
    await press('关注');
    await shows('已关注');
  },
};

export const MissingDetail: PageStory = {
  name: '详情不存在',
  args: { path: '/FinancialDetails/gone' },
  play: () => shows('产品不存在或已被删除'),
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/finance-list?amount=99999' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /getProductList/ },
  play: () => shows('服务器错误'),
};

export const FirstProduct: PageStory = {
  name: '产品详情',
  parameters: { leadsTo: '/FinancialDetails/:id' },
  play: () => openFirst('FinancialDetails'),
};
