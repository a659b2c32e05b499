import {
  answer,
  choose,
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
  title: '页面/企业与用户/楼栋与房间',
  tags: ['!autodocs'],
  args: { path: '/AreaManage', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => opened('楼栋与房间') };

export const Edit: PageStory = {
  name: '编辑时房号重复',
  async play() {
    await press('编辑', await row(1));
    await fill('房号', 'a1-0102');
    await press('确定');
    await shows('房号已存在：A1-0102');
  },
};

export const AddAndDelete: PageStory = {
  name: '从暂无数据到新增、删除',
  args: { path: '/AreaManage?keyword=九号楼' },
  async play() {
    await shows('暂无数据');
    await press('新增房间');
    const form = await dialog('新增房间');
    await choose('区域', 'a', form);
    await fill('楼栋', '九号楼', form);
    await fill('楼层', '-1', form);
    await fill('房号', '9-B101、9-B102', form);
    await press('确定');
    await dialogsClosed();
    await shows('地下1层');
    await press('删除', await row(1));
    await answer('确定删除？');
    await shows('共 1 条');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /room\/getPageList/ },
  play: () => shows('服务器错误'),
};
