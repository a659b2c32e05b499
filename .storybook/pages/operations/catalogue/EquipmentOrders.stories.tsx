import { answer, dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { filledWith } from '../../services/appointments/listStates.ts';
import { emptyAt, failing } from './states.ts';

export default {
  ...page,
  title: '页面/设备与场地/设备预约订单',
  tags: ['!autodocs'],
  args: { path: '/equipOrderManage', account: 'service' },
};

export const Filled: PageStory = { ...filledWith(9), name: '有数据' };
export const Empty: PageStory = {
  ...emptyAt('/equipOrderManage?searchValue=没有的'),
  name: '暂无数据',
};
export const Failing: PageStory = { ...failing(/order\/list/), name: '加载失败' };

export const Accept: PageStory = {
  name: '详情与接受',
  async play() {
    await shows('共 9 条');
    await press('详情', await row(2));
    const detail = await dialog('预约详情');
    await shows('TQ-8100', detail);
    await press('接受', detail);
    await answer('另有 1 个待处理的预约');
    await shows('已接受该预约');
  },
};
