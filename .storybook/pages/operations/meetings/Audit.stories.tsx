import { dialog, fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { emptyAt, failing } from '../catalogue/states.ts';

export default {
  ...page,
  title: '页面/审核管理/会议室审核',
  tags: ['!autodocs'],
  args: { path: '/meetingRoomAudit', account: 'service' },
};

export const Filled: PageStory = { play: () => shows('董事会'), name: '有数据' };
export const Empty: PageStory = {
  ...emptyAt('/meetingRoomAudit?searchValue=没有的'),
  name: '暂无数据',
};
export const Failing: PageStory = { ...failing(/Reserve\/getPageList/), name: '加载失败' };

export const Reject: PageStory = {
  name: '详情与驳回',
  async play() {
    await shows('临床方案讨论');
    await press('详情', await row(1));
    await press('驳回', await dialog('预约详情'));
    await fill('驳回原因', '当天检修');
    await press('确定');
    await shows('驳回成功');
  },
};
