import {
  answer,
  dialog,
  dialogsClosed,
  fill,
  openTab,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/审核管理/注册审核',
  tags: ['!autodocs'],
  args: { path: '/ManageSuperStage', account: 'service' },
};

export const Opened: PageStory = { name: '打开页面', play: () => opened('注册审核') };

export const Filled: PageStory = {
  name: '有数据与详情',
  async play() {
    await shows('共 5 条');
    await press('详情', await row(1));
    await shows('申请加入企业', await dialog('用户注册详情'));
  },
};

export const Decide: PageStory = {
  name: '企业审完本企业的申请后暂无数据',
  args: { account: 'tenant1' },
  async play() {
    await shows('共 2 条');
    await press('通过', await row(1));
    await answer('是否确认通过审核?');
    await shows('共 1 条');
    await press('驳回', await row(1));
    await fill('驳回原因', '查无此人');
    await press('确定');
    await shows('暂无数据');
    await dialogsClosed();
    await openTab(/已审核/);
    await shows('查无此人');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /register\/getPageList/ },
  play: () => shows('服务器错误'),
};
