import { userEvent } from 'storybook/test';
import {
  answer,
  dialog,
  fill,
  press,
  row,
  shows,
  tick,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { emptyAt, failingList, filledWith } from './listStates.ts';

export default {
  ...page,
  title: '页面/我的事务/参观预约',
  tags: ['!autodocs'],
  args: { path: '/ApplyWatch', account: 'tenant1' },
};

export const Filled: PageStory = { ...filledWith(2), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/ApplyWatch'), name: '暂无数据' };
export const Failing: PageStory = { ...failingList, name: '加载失败' };

export const Add: PageStory = {
  name: '新增',
  async play() {
    await press('新增');
    const form = await dialog('参观预约申请');
    await tick('孵化器', form);
    await userEvent.click(form.getByRole('radio', { name: '否' }));
    await fill('参观人数', '8', form);
    await fill('参观日期', '2026-03-25', form);
    await fill('参观目的', '客户来访', form);
    await press('确定', form);
    await shows('共 3 条');
  },
};

export const Cancel: PageStory = {
  name: '取消预约',
  async play() {
    await press('取消预约', await row(1));
    await answer('确定取消该预约？');
    await shows('共 1 条');
  },
};
