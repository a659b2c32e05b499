import { expect } from 'storybook/test';
import {
  answer,
  dialog,
  dialogsClosed,
  fill,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/服务需求/需求列表',
  tags: ['!autodocs'],
  args: { path: '/ServiceList', account: 'service' },
};

export const ServiceListOpened: PageStory = { name: '全部需求', play: () => opened('全部需求') };

export const DeviceServiceOpened: PageStory = {
  name: '设备服务',
  args: { path: '/DeviceService' },
  play: () => opened('设备服务'),
};

export const EnjoyCenterOpened: PageStory = {
  name: '共享服务',
  args: { path: '/EnjoyCenter' },
  play: () => opened('共享服务'),
};

export const SupplyChainServiceOpened: PageStory = {
  name: '供应链服务',
  args: { path: '/SupplyChainService' },
  play: () => opened('供应链服务'),
};

export const PropertyServiceOpened: PageStory = {
  name: '物业服务',
  args: { path: '/PropertyService' },
  play: () => opened('物业服务'),
};

export const BioWorkOpened: PageStory = {
  name: 'Bio-Work',
  args: { path: '/BioWork' },
  play: () => opened('Bio-Work'),
};

export const BioServiceOpened: PageStory = {
  name: 'Bio-Service',
  args: { path: '/BioService' },
  play: () => opened('Bio-Service'),
};

export const AllKinds: PageStory = {
  name: '全部需求：受理并办结',
  args: { path: '/ServiceList?state=open&kind=bioWork' },
  async play() {
    await shows('共 5 条');
    await press('受理', await row(1));
    await press('确定', await dialog('受理需求'));
    await dialogsClosed();
    await press('办结', await row(1));
    await fill('办理结果', '已安排工位');
    await press('确定');
    await shows('共 4 条');
  },
};

export const Equipment: PageStory = {
  name: '设备服务：详情与办理记录',
  args: { path: '/DeviceService?state=done' },
  async play() {
    await press('详情', await row(1));
    await shows('已更换门封条并补充制冷剂。', await dialog('服务需求详情'));
  },
};

export const SharingCenter: PageStory = {
  name: '共享服务：企业撤回',
  args: { path: '/EnjoyCenterNoPermission', account: 'tenant1' },
  async play() {
    await shows('共 5 条');
    await press('撤回', await row(1));
    await answer('是否确认撤回该需求?');
    await shows('已撤回', await row(1));
  },
};

export const SupplyChain: PageStory = {
  name: '供应链服务：必填项',
  args: { path: '/SupplyChainService' },
  async play() {
    await press('新增');
    const form = await dialog('新增供应链服务需求');
    await press('提交', form);
    for (const message of [
      '请选择服务类型',
      '请填写联系人姓名',
      '请填写联系电话',
      '请选择企业',
      '请填写服务需求',
    ])
      await shows(message, form);
  },
};

export const Property: PageStory = {
  name: '物业服务：通过与驳回',
  args: { path: '/PropertyService?state=waiting' },
  async play() {
    await press('通过', await row(1));
    await answer('是否确认通过审核?');
    await shows('共 2 条');
    await press('驳回', await row(1));
    await fill('驳回原因', '车位已满');
    await press('确定');
    await shows('共 1 条');
  },
};

export const BioService: PageStory = {
  name: 'Bio-Service：企业提交',
  args: { path: '/BioServiceNoPermission', account: 'tenant2' },
  async play() {
    await press('新增');
    const form = await dialog('新增Bio-Service需求');
    await expect(form.getByRole('combobox')).toBeDisabled();
    await fill('服务需求', '需要注册申报辅导');
    await press('提交');
    await shows('共 3 条');
  },
};

export const Empty: PageStory = {
  name: 'Bio-Work：暂无数据',
  args: { path: '/BioWork?screenDate=2020-01-01' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /serviceDemand\/getPageList/ },
  play: () => shows('服务器错误'),
};
