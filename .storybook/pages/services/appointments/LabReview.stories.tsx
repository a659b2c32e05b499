import {
  answer,
  chooseFiles,
  dialog,
  dialogsClosed,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { emptyAt, failingList, filledWith } from './listStates.ts';

export default {
  ...page,
  title: '页面/预约与活动/实验室预约审核',
  tags: ['!autodocs'],
  args: { path: '/LaboratoryStage', account: 'service' },
};

export const Filled: PageStory = { ...filledWith(6), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/LaboratoryStage'), name: '暂无数据' };
export const Failing: PageStory = { ...failingList, name: '加载失败' };

export const Approve: PageStory = {
  name: '通过前提示时段冲突',
  async play() {
    await press('通过', await row(1));
    await shows(/10:30–15:00 该实验室已有预约/);
    await answer('是否确认通过审核?');
    await shows('共 5 条');
  },
};

export const Report: PageStory = {
  name: '上传报告',
  args: { path: '/LaboratoryStage?checkState=2' },
  async play() {
    await press('上传报告', await row(1));
    const form = await dialog('实验报告');
    await chooseFiles([new File(['合格'], '检测报告.txt')], form);
    await form.findByRole('button', { name: '移除 检测报告.txt' });
    await press('确定', form);
    await dialogsClosed();
    await shows('下载报告', await row(1));
  },
};
