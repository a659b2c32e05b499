import { answer, dialog, fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/金融服务/产品与银行',
  tags: ['!autodocs'],
  args: { path: '/financing', account: 'reviewer' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('小微周转贷') };

export const NewProduct: PageStory = {
  name: '新增产品',
  async play() {
    await press('新增产品');
    await press('确定');
    await shows('请选择承办银行');
  },
};

export const Retire: PageStory = {
  name: '有申请的产品只下架',
  args: { path: '/financing?name=研发贷' },
  async play() {
    await press('删除');
    await answer('只会下架');
    await shows('该产品已有申请记录，已下架并保留');
  },
};

export const Banks: PageStory = {
  name: '银行重名',
  args: { path: '/bankManage?name=澄江' },
  async play() {
    await press('编辑');
    await fill('银行名称', '海岳银行园区支行', await dialog('编辑银行'));
    await press('确定');
    await shows('已有同名银行');
  },
};

export const Categories: PageStory = {
  name: '新增分类',
  args: { path: '/category' },
  async play() {
    await press('新增分类');
    await fill('分类名称', '融资租赁');
    await press('确定');
    await shows('共 5 条');
  },
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/financing?name=没有' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /product\/getPageList/ },
  play: () => shows('服务器错误'),
};
