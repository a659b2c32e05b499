import {
  dialog,
  dialogsClosed,
  fill,
  openTab,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { emptyAt, failingList, filledWith } from './listStates.ts';

export default {
  ...page,
  title: '页面/预约与活动/参观预约审核',
  tags: ['!autodocs'],
  args: { path: '/ApplyWatchStage', account: 'service' },
};

export const Filled: PageStory = { ...filledWith(6), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/ApplyWatchStage'), name: '暂无数据' };
export const Failing: PageStory = { ...failingList, name: '加载失败' };

export const Reject: PageStory = {
  name: '查看详情后驳回',
  async play() {
    await press('详情', await row(1));
    const detail = await dialog('参观预约详情');
    await shows(/当天另有 \d+ 人参观/, detail);
    await press('驳回', detail);
    await fill('驳回原因', '请改约下周');
    await press('确定');
    await shows('共 5 条');
    await dialogsClosed();
    await openTab(/已审核/);
    await shows('请改约下周');
  },
};
