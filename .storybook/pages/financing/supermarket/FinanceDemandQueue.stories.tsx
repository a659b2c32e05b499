import { fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/金融服务/融资对接',
  tags: ['!autodocs'],
  args: { path: '/demand', account: 'reviewer' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('海岳银行园区支行') };

export const Refer: PageStory = {
  name: '推荐后暂无数据',
  args: { path: '/demand?state=waiting&purpose=设备购置' },
  async play() {
    await press('推荐');
    await shows(/额度 50–1,500 万元/);
    await press('确定');
    await shows('暂无数据');
  },
};

export const Finish: PageStory = {
  name: '登记结果后查看详情',
  args: { path: '/demand?purpose=临床试验' },
  async play() {
    await press('登记结果');
    await fill('获得融资', '750');
    await press('确定');
    await shows('已登记');
    await press('详情');
    await shows('获得融资 750 万元');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /deptFinancing\/getPageList/ },
  play: () => shows('服务器错误'),
};
