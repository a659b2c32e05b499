import { choose, dialog, fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/我的事务/申请入驻',
  tags: ['!autodocs'],
  args: { path: '/settleApply', account: '13900000001' },
};

export const Filled: PageStory = { name: '有数据', play: () => opened('申请入驻') };

export const Empty: PageStory = {
  name: '首次申请与校验',
  args: { path: '/enterPark' },
  async play() {
    await press('填写入驻申请');
    await fill('统一社会信用代码', '91350100M000100Y44');
    await press('提交');
    for (const message of [/校验不通过/, '请选择完整的所在地区', '请选择入驻房间'])
      await shows(message);
  },
};

export const Resubmit: PageStory = {
  name: '被驳回后重新提交',
  args: { account: '13900000002' },
  async play() {
    await shows(/驳回原因：营业执照的经营范围/);
    await press('修改并重新提交');
    await fill('注册地址', '慧谷东路8号', await dialog('入驻申请'));
    await press('提交');
    await shows('已重新提交');
  },
};

export const TypedDistrict: PageStory = {
  name: '手动填写区县',
  args: { account: '13900000002' },
  async play() {
    await press('修改并重新提交');
    await choose('省份', '重庆市');
    await choose('区县', '其他（手动填写）');
    await fill('区县名称', '两江新区');
    await press('提交');
    await shows('已重新提交');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /settle\/mine/ },
  play: () => shows('服务器错误'),
};
