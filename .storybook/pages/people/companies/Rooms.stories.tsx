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
import { csvFile, previewSheet } from '../../../host/importSheet.ts';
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
    await shows('该楼栋的房号已存在：A1-0102');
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
    await fill('每间面积', '60.5', form);
    await shows('该区域还没有这栋楼，保存时将新建');
    await press('确定');
    await dialogsClosed();
    await shows('共 2 条');
    await shows('地下1层', await row(1));
    await shows('60.50', await row(1));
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

const buildings = { path: '/AreaManage?tab=buildings' };

export const Buildings: PageStory = { name: '楼栋', args: buildings, play: () => shows('A1栋') };

export const AddBuilding: PageStory = {
  name: '新增楼栋，再删除',
  args: buildings,
  async play() {
    await press('新增楼栋');
    const form = await dialog('新增楼栋');
    await choose('区域', 'a', form);
    await fill('楼栋名称', '9号楼', form);
    await press('确定');
    await dialogsClosed();
    await press('删除');
    await answer('确定删除？');
    await shows('删除成功');
  },
};

export const EditBuilding: PageStory = {
  name: '楼栋改名时重名',
  args: buildings,
  async play() {
    await shows('A1栋');
    await press('编辑', await row(1));
    const form = await dialog('编辑楼栋');
    await choose('区域', 'b', form);
    await fill('楼栋名称', 'B1栋', form);
    await press('确定');
    await shows('区域“b”已有楼栋“B1栋”');
  },
};

export const FailingBuildings: PageStory = {
  name: '楼栋加载失败',
  args: buildings,
  parameters: { failing: /building\/list/ },
  play: () => shows('服务器错误'),
};

export const Importing: PageStory = {
  name: '导入房间的预览',
  async play() {
    await previewSheet(
      csvFile(
        '房间.csv',
        '区域,楼栋,楼层,房号,面积',
        '东区,1号楼,3F,301,120㎡',
        '东区,1号楼,负一层,B101,45.5',
        '东区,2号楼,三层,301,',
      ),
    );
    await shows('新建 2 个楼栋：东区 1号楼、东区 2号楼');
  },
};
