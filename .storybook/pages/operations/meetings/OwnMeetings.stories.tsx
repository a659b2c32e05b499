import { answer, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { emptyAt, failing } from '../catalogue/states.ts';

export default {
  ...page,
  title: '页面/设备与场地/我的会议',
  tags: ['!autodocs'],
  args: { path: '/meetingDetails', account: 'tenant1' },
};

export const Filled: PageStory = { play: () => shows('董事会'), name: '有数据' };
export const Empty: PageStory = {
  ...emptyAt('/meetingDetails?searchValue=没有的'),
  name: '暂无数据',
};
export const Failing: PageStory = { ...failing(/getMyPageList/), name: '加载失败' };

export const Cancel: PageStory = {
  name: '取消预约（手机）',
  args: { path: '/meetingDetails?status=0' },
  globals: { viewport: { value: 'phone' } },
  async play() {
    await press('取消预约');
    await answer('第一会议室');
    await shows('暂无数据');
  },
};
