import {
  answer,
  dialog,
  dialogsClosed,
  fill,
  gone,
  press,
  row,
  shows,
} from '../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../host/page.tsx';

export default {
  ...page,
  title: '页面/系统/园区选项',
  tags: ['!autodocs'],
  args: { path: '/parkLists', account: 'admin' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('加速器一期') };

export const Empty: PageStory = {
  name: '还没有服务项目的实验室',
  args: { path: '/parkLists?tab=labs' },
  async play() {
    await press('新增实验室');
    await fill('名称', '细胞实验室', await dialog('新增实验室'));
    await press('确定');
    await shows('0 个分组');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /parkList\/entries/ },
  play: () => shows('服务器错误'),
};

export const Checklist: PageStory = {
  name: '实验室的服务项目',
  args: { path: '/parkLists?tab=labs' },
  async play() {
    await press('国际生物医药平行实验室');
    await press('色谱分析');
    await shows('离子色谱');
  },
};

export const AddAndDelete: PageStory = {
  name: '新增后删除',
  async play() {
    await press('新增区域');
    await fill('名称', '东区\n西区', await dialog('新增区域'));
    await press('确定');
    await shows('西区');
    await dialogsClosed();
    await press('删除', await row(14));
    await answer('确定删除？');
    await gone('西区');
  },
};

export const Rename: PageStory = {
  name: '改名',
  async play() {
    await press('改名', await row(1));
    await fill('名称', '滨江区', await dialog('修改区域名称'));
    await press('确定');
    await shows('滨江区');
  },
};

export const Retire: PageStory = {
  name: '停用',
  async play() {
    await press('停用', await row(1));
    await shows('已停用', await row(1));
  },
};
