import { dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { emptyAt, failingList, filledWith } from '../appointments/listStates.ts';

export default {
  ...page,
  title: '页面/我的事务/服务建议',
  tags: ['!autodocs'],
  args: { path: '/service-suggestion', account: 'tenant1' },
};

export const Filled: PageStory = { ...filledWith(3), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/service-suggestion'), name: '暂无数据' };
export const Failing: PageStory = { ...failingList, name: '加载失败' };

export const Detail: PageStory = {
  name: '详情与办理记录',
  async play() {
    await press('详情', await row(2));
    await shows('补充说明', await dialog('服务建议详情'));
  },
};
