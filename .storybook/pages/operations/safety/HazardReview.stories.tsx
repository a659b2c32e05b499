import { dialog, openTab, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/门岗与安全/隐患复查',
  tags: ['!autodocs'],
  args: { path: '/hazardReview', account: 'safety' },
};

export const Opened: PageStory = { name: '打开页面', play: () => opened('隐患复查') };

export const Filled: PageStory = {
  name: '有数据',
  async play() {
    await shows('共 2 条');
    await openTab(/已逾期/);
    await shows('已逾期 10 天');
  },
};

export const Empty: PageStory = {
  name: '无数据',
  args: { path: '/hazardReview?searchWords=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /hazard\/list/ },
  play: () => shows('服务器错误'),
};

export const Return: PageStory = {
  name: '复查并退回',
  async play() {
    await shows('共 2 条');
    await press('复查', await row(1));
    await press('退回', await dialog('隐患详情'));
    const form = await dialog('退回整改');
    await press('确定', form);
    await shows('请输入退回原因', form);
  },
};
