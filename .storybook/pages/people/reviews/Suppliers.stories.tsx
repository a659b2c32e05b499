import { answer, fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/企业与用户/服务商管理',
  tags: ['!autodocs'],
  args: { path: '/SupplierManage', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => opened('服务商管理') };

export const Suspend: PageStory = {
  name: '停用',
  async play() {
    await press('停用', await row(1));
    await fill('停用原因', '资质到期');
    await press('确定');
    await shows('已停用', await row(1));
  },
};

export const Correct: PageStory = {
  name: '企业修改自己的信息',
  args: { path: '/suppliers?name=犇鑫', account: 'tenant1' },
  async play() {
    await press('编辑', await row(1));
    await fill('联系电话', '028-85550000');
    await press('确定');
    await shows('028-85550000');
  },
};

export const Restore: PageStory = {
  name: '恢复后暂无已停用',
  args: { path: '/SupplierManage?state=suspended' },
  async play() {
    await press('恢复');
    await answer('确定恢复该服务商？');
    await shows('暂无数据');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /supplier\/getPageList/ },
  play: () => shows('服务器错误'),
};
