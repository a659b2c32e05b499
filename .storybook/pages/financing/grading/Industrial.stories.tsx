import {
  answer,
  dialog,
  fill,
  press,
  row,
  shows,
  tick,
} from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/项目评审/产业申报',
  tags: ['!autodocs'],
  args: { path: '/audit', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => opened('产业申报') };

export const EstateOpened: PageStory = {
  name: '产业扶持',
  args: { path: '/estate' },
  play: () => opened('产业扶持'),
};

export const CreditOpened: PageStory = {
  name: '信用评级',
  args: { path: '/credit' },
  play: () => opened('信用评级'),
};

export const BioOpened: PageStory = {
  name: '生物医药专项',
  args: { path: '/bio' },
  play: () => opened('生物医药专项'),
};

export const LoanOpened: PageStory = {
  name: '贷款贴息',
  args: { path: '/loan' },
  play: () => opened('贷款贴息'),
};

export const Default: PageStory = {
  name: '待处理：通过与退回',
  args: { path: '/audit?state=todo' },
  async play() {
    await press('通过', await row(1));
    await answer('是否确认通过审核?');
    await shows('待分配专家', await row(1));
    await press('退回', await row(2));
    await fill('需补充的内容', '请补充利息凭证');
    await press('确定');
    await shows('共 3 条');
  },
};

export const Apply: PageStory = {
  name: '贷款贴息：企业申报',
  args: { path: '/loan', account: 'tenant1' },
  async play() {
    await press('填写产业申报');
    const form = await dialog('产业申报');
    await fill('项目名称', '中试线贷款贴息', form);
    await fill('项目简介', '用于设备采购');
    await press('提交');
    await shows('请输入申请金额');
    await fill('申请金额', '36.5');
    await press('提交');
    await shows('共 1 条');
  },
};

export const Supplement: PageStory = {
  name: '产业扶持：补充材料（手机）',
  globals: { viewport: { value: 'phone' } },
  args: { path: '/estate', account: 'tenant1' },
  async play() {
    await press('补充材料');
    await shows(/请补充环评批复/);
    await fill('补充说明', '批复文号见附件');
    await press('提交');
    await shows('提交成功');
  },
};

export const Assign: PageStory = {
  name: '信用评级：分配专家',
  args: { path: '/credit' },
  async play() {
    await press('分配专家');
    await tick('高文博');
    await tick('沈知远');
    await press('确定');
    await shows('已评 0/2');
  },
};

export const Confirm: PageStory = {
  name: '确认评定',
  args: { path: '/audit?state=scored' },
  async play() {
    await press('确认评定');
    await shows('加权总分');
    await press('确定');
    await shows('暂无数据');
  },
};

export const Reset: PageStory = {
  name: '生物医药专项：按新规则重评',
  args: { path: '/bio?state=graded' },
  async play() {
    await press('详情');
    await shows(/规则第1版/);
    await press('重置评分', await dialog('产业申报详情'));
    await fill('重置原因', '企业提出异议');
    await press('确定');
    await shows('暂无数据');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /industrial\/getPageList/ },
  play: () => shows('服务器错误'),
};
