import { screen } from 'storybook/test';
import {
  answer,
  dialog,
  dialogsClosed,
  fill,
  openTab,
  press,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/出账与结账/月结',
  tags: ['!autodocs'],
  args: { path: '/closing', account: 'finance' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows(/物业费账单尚未推送/) };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/closing?month=2010.01' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /closing\/report/ },
  play: () => shows('服务器错误'),
};

export const Closing: PageStory = {
  name: '结账确认',
  async play() {
    await press('结账');
    await screen.findByRole('alertdialog');
  },
};

export const Reopening: PageStory = {
  name: '反结账对话框',
  async play() {
    await press('结账');
    await answer('结账后这个月的数字不再变化');
    await press('反结账');
    await fill('反结账原因', '物业费漏推送', await dialog('反结账'));
  },
};

export const Reopened: PageStory = {
  name: '结账记录',
  async play(context) {
    await Reopening.play?.(context);
    await press('确定', await dialog('反结账'));
    await dialogsClosed();
    await openTab(/结账记录/);
    await shows('原因：物业费漏推送');
  },
};
