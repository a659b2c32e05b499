import {
  answer,
  dialog,
  press,
  row,
  shows,
  tick,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { filledWith } from '../../services/appointments/listStates.ts';
import { emptyAt, failing } from './states.ts';

export default {
  ...page,
  title: '页面/设备与场地/设备管理',
  tags: ['!autodocs'],
  args: { path: '/equipManage', account: 'service' },
};

export const Filled: PageStory = { ...filledWith(8), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/equipManage?name=没有的'), name: '暂无数据' };
export const Failing: PageStory = { ...failing(/equipment\/list/), name: '加载失败' };

export const Incomplete: PageStory = {
  name: '新增：必填项',
  async play() {
    await press('新增');
    await press('确定', await dialog('新增设备'));
    for (const message of [
      '请输入型号',
      '请选择设备类型',
      '请输入主要功能',
      '请选择所属企业',
      '请上传图片',
    ])
      await shows(message);
  },
};

export const BulkDelete: PageStory = {
  name: '批量删除：有预约的改为下架',
  async play() {
    await tick(/高效液相色谱仪/);
    await tick(/蛋白纯化系统/);
    await press('批量删除');
    await answer('此操作将永久删除选中项, 是否继续?');
    await shows('已删除 1 项，1 项未删除：还有未完成的预约，已改为下架');
    await shows('下架', await row(1));
  },
};

export const Import: PageStory = {
  name: '导入',
  async play() {
    await press('导入');
    await dialog('导入设备');
  },
};
