import { answer, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { filledWith } from '../../services/appointments/listStates.ts';
import { emptyAt, failing } from './states.ts';

export default {
  ...page,
  title: '页面/设备与场地/我的预约',
  tags: ['!autodocs'],
  args: { path: '/myOrders', account: 'tenant1' },
};

export const Filled: PageStory = { ...filledWith(6), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/myOrders?searchValue=没有的'), name: '暂无数据' };
export const Failing: PageStory = { ...failing(/order\/myList/), name: '加载失败' };

export const Cancel: PageStory = {
  name: '取消预约',
  async play() {
    await shows('共 6 条');
    await press('取消预约', await row(1));
    await answer('是否确认取消该预约?');
    await shows('已取消', await row(1));
  },
};
