import { screen, within } from 'storybook/test';
import { dialog, openTab, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { filledWith } from '../../services/appointments/listStates.ts';
import { emptyAt, failing } from './states.ts';

export default {
  ...page,
  title: '页面/设备与场地/共享设备与服务',
  tags: ['!autodocs'],
  args: { path: '/sharedResources', account: 'tenant1' },
};

export const Filled: PageStory = { ...filledWith(7), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/sharedResources?name=没有的'), name: '暂无数据' };
export const Failing: PageStory = { ...failing(/shelf/), name: '加载失败' };

export const Order: PageStory = {
  name: '查看并预约服务（手机）',
  globals: { viewport: { value: 'phone' } },
  async play() {
    await openTab(/企业服务/);
    await press('详情', within(await screen.findByRole('article', { name: '无菌与内毒素检查' })));
    await press('预约', await dialog('无菌与内毒素检查'));
    await press('提交预约');
    await shows(/预约已提交/);
  },
};
