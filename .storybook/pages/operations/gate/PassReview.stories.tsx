import { answer, fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/门岗与安全/通行审核',
  tags: ['!autodocs'],
  args: { path: '/PassStage', account: 'safety' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 21 条') };

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /gatePass\/getPageList/ },
  play: () => shows('服务器错误'),
};

export const Approve: PageStory = {
  name: '通过后暂无数据',
  args: { path: '/WasteStage?state=pending' },
  async play() {
    await press('通过');
    await answer('是否确认通过审核?');
    await shows('暂无数据');
  },
};

export const Reject: PageStory = {
  name: '驳回',
  args: { path: '/PassStage?state=pending' },
  async play() {
    await shows('共 4 条');
    await press('驳回', await row(1));
    await fill('驳回原因', '数量超过库房限量');
    await press('确定');
    await shows('共 3 条');
  },
};
