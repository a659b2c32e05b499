import { answer, fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/驾驶舱与预警/风险预警',
  tags: ['!autodocs'],
  args: { path: '/riskWarning', account: 'admin' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows(/仍未整改/) };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/riskWarning?kind=arrears&state=acknowledged' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /monitor\/alert/ },
  play: () => shows('服务器错误'),
};

export const Acknowledge: PageStory = {
  name: '确认预警',
  args: { path: '/riskWarning?kind=arrears' },
  async play() {
    await shows(/笔账单逾期/);
    await press('确认', await row(1));
    await fill('处理说明', '已联系企业负责人');
    await press('确定');
    await shows(/^周明远 · /);
  },
};

export const AddRule: PageStory = {
  name: '添加规则',
  args: { path: '/riskWarningRules' },
  async play() {
    await press('添加规则');
    await fill('逾期达到', '90');
    await fill('欠费金额达到', '1');
    await press('确定');
    await shows('共 6 条');
  },
};

export const DeleteRule: PageStory = {
  name: '删除规则',
  args: { path: '/riskWarningRules' },
  async play() {
    await shows('共 5 条');
    await press('删除', await row(1));
    await answer('确定删除？');
    await shows('共 4 条');
  },
};
