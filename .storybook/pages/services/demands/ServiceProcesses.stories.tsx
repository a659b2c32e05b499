import { dialog, fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/服务需求/服务流程',
  tags: ['!autodocs'],
  args: { path: '/serviceProcessManage', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => opened('服务流程') };

export const Default: PageStory = {
  name: '设置环节',
  async play() {
    await press('设置环节', await row(1));
    await fill('服务环节', '上门检查\n维修');
    await press('确定');
    await shows('上门检查 → 维修');
  },
};

export const Progress: PageStory = {
  name: '推进一项需求',
  args: { path: '/List/LawList?state=working' },
  async play() {
    await shows('林晓雯 · 1/3');
    await press('推进');
    await press('确定', await dialog('完成环节：律师对接'));
    await shows('林晓雯 · 2/3');
  },
};

export const Declined: PageStory = {
  name: '驳回一项需求',
  args: { path: '/insuranceStage?state=waiting' },
  async play() {
    await press('驳回');
    await fill('驳回原因', '暂无承保机构');
    await press('确定');
    await shows('暂无数据');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /lineNode\/getPageList/ },
  play: () => shows('服务器错误'),
};
