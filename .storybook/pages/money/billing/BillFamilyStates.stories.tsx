import type { BillFamily } from '@biopark/domain';
import { row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/账单管理/各类账单的状态',
  tags: ['!autodocs'],
  args: { path: '/bill/wattage', account: 'finance' },
};

const filled = (family: BillFamily): PageStory => ({
  args: { path: `/bill/${family}` },
  play: async () => shows('明细', await row(1)),
});

const empty = (family: BillFamily): PageStory => ({
  args: { path: `/bill/${family}?companyName=不存在` },
  play: () => shows('暂无数据'),
});

const failing = (family: BillFamily): PageStory => ({
  args: { path: `/bill/${family}` },
  parameters: { failing: /^\/bill\/\w+\/list$/ },
  play: () => shows('服务器错误'),
});

export const WattageFilled: PageStory = { ...filled('wattage'), name: '电费：有数据' };
export const WattageEmpty: PageStory = { ...empty('wattage'), name: '电费：暂无数据' };
export const WattageFailing: PageStory = { ...failing('wattage'), name: '电费：加载失败' };

export const PropertyManageFilled: PageStory = {
  ...filled('propertyManage'),
  name: '物业费：有数据',
};
export const PropertyManageEmpty: PageStory = {
  ...empty('propertyManage'),
  name: '物业费：暂无数据',
};
export const PropertyManageFailing: PageStory = {
  ...failing('propertyManage'),
  name: '物业费：加载失败',
};

export const GroundFilled: PageStory = { ...filled('ground'), name: '场地服务费：有数据' };
export const GroundEmpty: PageStory = { ...empty('ground'), name: '场地服务费：暂无数据' };
export const GroundFailing: PageStory = { ...failing('ground'), name: '场地服务费：加载失败' };

export const MeetingRoomFilled: PageStory = { ...filled('meetingRoom'), name: '会议室：有数据' };
export const MeetingRoomEmpty: PageStory = { ...empty('meetingRoom'), name: '会议室：暂无数据' };
export const MeetingRoomFailing: PageStory = {
  ...failing('meetingRoom'),
  name: '会议室：加载失败',
};

export const DeviceFilled: PageStory = { ...filled('device'), name: '设备租赁：有数据' };
export const DeviceEmpty: PageStory = { ...empty('device'), name: '设备租赁：暂无数据' };
export const DeviceFailing: PageStory = { ...failing('device'), name: '设备租赁：加载失败' };

export const RentFilled: PageStory = { ...filled('rent'), name: '租金：有数据' };
export const RentEmpty: PageStory = { ...empty('rent'), name: '租金：暂无数据' };
export const RentFailing: PageStory = { ...failing('rent'), name: '租金：加载失败' };
