import { screen, userEvent } from 'storybook/test';
import {
  dialog,
  dialogsClosed,
  fill,
  press,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { empty, failing, filled } from './billStates.ts';

export default {
  ...page,
  title: '页面/账单管理/会议室账单',
  tags: ['!autodocs'],
  args: { path: '/bill/meetingRoom', account: 'finance' },
};

export const Filled: PageStory = { ...filled, name: '有数据' };
export const Empty: PageStory = { ...empty('meetingRoom'), name: '暂无数据' };
export const Failing: PageStory = { ...failing, name: '加载失败' };

export const Adding: PageStory = {
  name: '新增',
  args: { path: '/bill/meetingRoom?day=2024-03-05' },
  async play() {
    await shows('暂无数据');
    await press('新增');
    const form = await dialog('新增会议室账单');
    await fill('企业名称', '犇鑫', form);
    await userEvent.click(await screen.findByRole('option', { name: /犇鑫/ }));
    await fill('会议室名称', '路演大厅', form);
    await fill('使用日期', '2024-03-05', form);
    await fill('使用时段', '9:00-11:30', form);
    await fill('费用', '600', form);
    await press('确定');
    await dialogsClosed();
    await screen.findByRole('cell', { name: '2024-03-05 09:00-11:30' });
  },
};
