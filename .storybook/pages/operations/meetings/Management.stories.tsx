import {
  answer,
  dialog,
  openTab,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { filledWith } from '../../services/appointments/listStates.ts';
import { emptyAt, failing } from '../catalogue/states.ts';

export default {
  ...page,
  title: '页面/设备与场地/会议室管理',
  tags: ['!autodocs'],
  args: { path: '/meetingRoomManage', account: 'service' },
};

export const Filled: PageStory = { ...filledWith(5), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/meetingRoomManage?name=没有的'), name: '暂无数据' };
export const Failing: PageStory = { ...failing(/meetingRoom\/getPageList/), name: '加载失败' };

export const Incomplete: PageStory = {
  name: '新增：必填项',
  async play() {
    await press('新增');
    await press('确定', await dialog('新增会议室'));
    await shows('请选择场地');
  },
};

export const PlaceInUse: PageStory = {
  name: '场地：有会议室的不能删除',
  async play() {
    await openTab(/场地/);
    await shows('共 2 条');
    await press('删除', await row(1));
    await answer('确定删除？');
    await shows('未能删除：该场地下还有会议室');
  },
};

export const Facilities: PageStory = {
  ...filledWith(4),
  name: '会议室设施',
  args: { path: '/meetingRoomFacilities' },
};
export const Services: PageStory = {
  ...filledWith(3),
  name: '会议室增值服务',
  args: { path: '/meetingRoomServices' },
};
