import { screen, userEvent } from 'storybook/test';
import { shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { filledWith } from '../../services/appointments/listStates.ts';
import { emptyAt, failing } from './states.ts';

export default {
  ...page,
  title: '页面/设备与场地/预约统计',
  tags: ['!autodocs'],
  args: { path: '/serviceCountManage', account: 'service' },
};

export const Filled: PageStory = { ...filledWith(6), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/serviceCountManage?name=没有的'), name: '暂无数据' };
export const Failing: PageStory = { ...failing(/order\/count/), name: '加载失败' };

export const Orders: PageStory = {
  name: '从名称进入订单',
  async play() {
    await userEvent.click(await screen.findByRole('link', { name: '液质联用仪' }));
    await shows('共 5 条');
  },
};
