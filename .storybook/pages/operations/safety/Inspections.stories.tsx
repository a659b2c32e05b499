import { utils, write } from '@e965/xlsx';
import {
  answer,
  choose,
  chooseFiles,
  dialog,
  fill,
  gone,
  press,
  row,
  shows,
  tick,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/门岗与安全/安全检查',
  tags: ['!autodocs'],
  args: { path: '/safetyRecordManage', account: 'safety' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('未发现隐患') };

export const Overdue: PageStory = {
  name: '逾期未整改',
  args: { path: '/safetyRecordManage?stage=overdue' },
  play: () => shows('已逾期 10 天'),
};

export const Phone: PageStory = {
  ...Filled,
  name: '手机',
  globals: { viewport: { value: 'phone' } },
};

export const Empty: PageStory = {
  name: '无数据',
  args: { path: '/safetyRecordManage?searchWords=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /safetyRecord\/list/ },
  play: () => shows('服务器错误'),
};

export const Add: PageStory = {
  name: '新增',
  async play() {
    await press('新增检查');
    const form = await dialog('新增安全检查记录');
    await press('添加隐患', form);
    await press('确定', form);
    await shows('请选择企业', form);
    await shows('请选择隐患类型', form);
    await fill('隐患问题', '配电箱未上锁', form);
    await choose('隐患类型', '用电安全', form);
    await gone('请选择隐患类型', form);
  },
};

export const Edit: PageStory = {
  name: '编辑',
  async play() {
    await press('编辑', await row(1));
    await shows('隐患 3', await dialog('编辑安全检查记录'));
  },
};

export const DeleteAndUndo: PageStory = {
  name: '删除后撤销',
  async play() {
    await press('删除', await row(1));
    await answer('确定删除？');
    await press('撤销');
    await shows('恢复成功');
  },
};

export const Unsaved: PageStory = {
  name: '导入后列出未保存的企业',
  async play() {
    const sheet = utils.aoa_to_sheet([
      ['企业名称', '检查日期', '联系人', '联系电话', '整改状态'],
      ['成都犇鑫生物科技有限公司', '2026-01-05', '唐子墨', '13800000011', '无问题'],
      ['成都未登记试剂有限公司', '2026-01-05', '王磊', '13900000000', '无问题'],
    ]);
    await press('导入');
    await chooseFiles([new File([write(utils.book_new(sheet), { type: 'array' })], '检查.xlsx')]);
    await tick(/跳过有误的 1 行/);
    await shows('新增');
    await press('确认导入');
    await shows('13900000000', await dialog('导入未成功，请联系服务企业添加人员账号'));
  },
};
