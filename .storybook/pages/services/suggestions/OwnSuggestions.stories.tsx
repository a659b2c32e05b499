import { fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { emptyAt, failingList, filledWith } from '../appointments/listStates.ts';

export default {
  ...page,
  title: '页面/我的事务/建议与投诉',
  tags: ['!autodocs'],
  args: { path: '/suggestionSend', account: 'tenant1' },
};

export const Filled: PageStory = { ...filledWith(4), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/suggestionSend'), name: '暂无数据' };
export const Failing: PageStory = { ...failingList, name: '加载失败' };

export const Add: PageStory = {
  name: '新增',
  async play() {
    await press('新增');
    await fill('主题', '空调漏水');
    await fill('反馈内容', '三楼走廊积水');
    await press('确定');
    await shows('共 5 条');
  },
};
