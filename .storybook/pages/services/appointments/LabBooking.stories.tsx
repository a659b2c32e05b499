import { dialog, fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { emptyAt, failingList, filledWith } from './listStates.ts';

export default {
  ...page,
  title: '页面/我的事务/实验室预约',
  tags: ['!autodocs'],
  args: { path: '/Laboratory', account: 'tenant1' },
};

export const Filled: PageStory = { ...filledWith(2), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/Laboratory'), name: '暂无数据' };
export const Failing: PageStory = { ...failingList, name: '加载失败' };

export const Clash: PageStory = {
  name: '新增时提示时段冲突',
  async play() {
    await press('新增');
    const form = await dialog('实验室预约申请');
    await fill('预约日期', '2026-03-20', form);
    await fill('开始时间', '14:00', form);
    await fill('结束时间', '16:00', form);
    await shows(/其他企业，审核中/, form);
  },
};
