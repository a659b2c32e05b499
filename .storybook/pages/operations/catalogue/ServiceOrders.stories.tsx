import { fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { filledWith } from '../../services/appointments/listStates.ts';
import { emptyAt, failing } from './states.ts';

export default {
  ...page,
  title: '页面/设备与场地/服务预约订单',
  tags: ['!autodocs'],
  args: { path: '/serviceOrderManage', account: 'service' },
};

export const Filled: PageStory = { ...filledWith(9), name: '有数据' };
export const Empty: PageStory = {
  ...emptyAt('/serviceOrderManage?searchValue=没有的'),
  name: '暂无数据',
};
export const Failing: PageStory = { ...failing(/order\/list/), name: '加载失败' };

export const Reject: PageStory = {
  name: '所属企业拒绝',
  args: { account: 'tenant1' },
  async play() {
    await shows('共 3 条');
    await press('拒绝', await row(1));
    await fill('拒绝原因', '本月排期已满');
    await press('确定');
    await shows('已拒绝', await row(1));
  },
};
