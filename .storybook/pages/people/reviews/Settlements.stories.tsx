import {
  answer,
  dialog,
  fill,
  openTab,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/审核管理/入驻审核',
  tags: ['!autodocs'],
  args: { path: '/SettledStage', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 13 条') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/SettledStage?date=2020-01-01' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /settle\/getPageList/ },
  play: () => shows('服务器错误'),
};

export const Detail: PageStory = {
  name: '详情与风险提示',
  args: { path: '/SettledStage?pageNum=2' },
  async play() {
    await press('详情', await row(3));
    await shows(/统一社会信用代码已被/, await dialog('入驻申请详情'));
  },
};

export const Approve: PageStory = {
  name: '通过后移到已通过',
  async play() {
    const first = await row(1);
    const company = first.getByText(/公司$/).textContent;
    await press('通过', first);
    await answer('是否确认通过审核?');
    await shows('共 12 条');
    await openTab(/已通过/);
    await shows(company);
  },
};

export const Reject: PageStory = {
  name: '驳回后显示原因',
  async play() {
    await press('驳回', await row(1));
    await fill('驳回原因', '请补充实验室平面图');
    await press('确定');
    await shows('共 12 条');
    await openTab(/已驳回/);
    await shows('请补充实验室平面图');
  },
};

export const LastOnPage: PageStory = {
  name: '审核完末页后回到上一页',
  args: { path: '/SettledStage?pageNum=2' },
  parameters: {
    async arrange(as) {
      const { settlements } = await as('admin');
      for (const { id } of (await settlements.list({ auditState: 0 })).rows.slice(0, 1))
        await settlements.decide(id, { state: 1 });
      const last = (await settlements.list({ auditState: 0, pageNum: 2 })).rows.at(-1);
      await settlements.decide(last?.id ?? '', { state: -1, reason: '重复申请' });
    },
  },
  async play() {
    await press('通过', await row(1));
    await answer('是否确认通过审核?');
    await shows('10', await row(10));
  },
};
