import { screen, userEvent } from 'storybook/test';
import { dialog, fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { failing } from '../catalogue/states.ts';

export default {
  ...page,
  title: '页面/设备与场地/会议室预约',
  tags: ['!autodocs'],
  args: { path: '/meetingOrder', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有数据', play: () => opened('会议室预约') };

export const Reserve: PageStory = {
  name: '按日：预约',
  async play() {
    await userEvent.click(await screen.findByLabelText('洽谈室 13:00–13:30 空闲'));
    const form = await dialog('预约洽谈室');
    await fill('会议主题', '合同沟通', form);
    await fill('参会人数', '4', form);
    await press('提交预约', form);
    await screen.findByLabelText('洽谈室 13:00–13:30 合同沟通 13:00–13:30 待审核');
  },
};

export const Phone: PageStory = {
  name: '按周（手机）',
  args: { path: '/meetingOrder?mode=week' },
  globals: { viewport: { value: 'phone' } },
  play: () => shows('已占用'),
};

export const Empty: PageStory = {
  name: '没有开放的会议室',
  args: { path: '/meetingOrder?placeId=none' },
  play: () => shows('没有开放预约的会议室'),
};

export const Failing: PageStory = { ...failing(/schedule/), name: '加载失败' };
