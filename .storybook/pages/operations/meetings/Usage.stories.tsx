import { press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { emptyAt, failing } from '../catalogue/states.ts';

export default {
  ...page,
  title: '页面/设备与场地/会议结算',
  tags: ['!autodocs'],
  args: { path: '/meetingRoomUsage', account: 'service' },
};

export const Filled: PageStory = { play: () => shows('董事会'), name: '有数据' };
export const Empty: PageStory = {
  ...emptyAt('/meetingRoomUsage?searchValue=没有的'),
  name: '暂无数据',
};
export const Failing: PageStory = { ...failing(/getUsagePageList/), name: '加载失败' };

export const End: PageStory = {
  name: '结束会议',
  async play() {
    await shows('董事会');
    await press('结束会议', await row(1));
    await press('结束并生成账单');
    await shows('会议已结束，账单已交园区财务');
  },
};
