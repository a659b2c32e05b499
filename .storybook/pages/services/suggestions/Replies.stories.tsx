import {
  dialog,
  dialogsClosed,
  fill,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { emptyAt, failingList, filledWith } from '../appointments/listStates.ts';

export default {
  ...page,
  title: '页面/意见反馈/建议投诉回复',
  tags: ['!autodocs'],
  args: { path: '/suggestionGet', account: 'service' },
};

export const Filled: PageStory = { ...filledWith(7), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/suggestionGet'), name: '暂无数据' };
export const Failing: PageStory = { ...failingList, name: '加载失败' };

export const Reply: PageStory = {
  name: '回复后只能补充',
  async play() {
    await press('回复', await row(1));
    await fill('回复内容', '今天更换灯管');
    await press('确定', await dialog('回复建议/投诉'));
    await shows('回复成功');
    await dialogsClosed();
    await press('补充', await row(1));
    await shows('今天更换灯管', await dialog('补充说明'));
  },
};
