import { answer, fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/审核管理/服务商审核',
  tags: ['!autodocs'],
  args: { path: '/ServiceProviderStage', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => opened('服务商审核') };

export const Detail: PageStory = {
  name: '详情与材料',
  async play() {
    await press('详情', await row(1));
    await shows('下载服务资质证明');
  },
};

export const Decide: PageStory = {
  name: '通过、驳回后暂无数据',
  async play() {
    await press('通过', await row(1));
    await answer('是否确认通过审核?');
    await shows('共 1 条');
    await press('驳回', await row(1));
    await fill('驳回原因', '请补充道路运输许可证');
    await press('确定');
    await shows('暂无数据');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /provider\/getPageList/ },
  play: () => shows('服务器错误'),
};
