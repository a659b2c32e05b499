import { expect, screen, userEvent } from 'storybook/test';
import {
  answer,
  dialog,
  dialogsClosed,
  fill,
  press,
  row,
  shows,
  tick,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/账单管理/其他各类账单',
  tags: ['!autodocs'],
  args: { path: '/bill/wattage', account: 'finance' },
};

export const Wattage: PageStory = {
  name: '电费：明细与冲销',
  args: { path: '/bill/wattage?state=已支付' },
  async play() {
    await shows('用量（度）');
    await press('明细', await row(1));
    await press('冲销', await dialog('电费账单明细'));
    await fill('冲销原因', '记错了企业');
    await press('确定');
    await shows('已冲销');
    await shows(/原因：记错了企业/);
  },
};

export const PropertyManage: PageStory = {
  name: '物业费：批量推送',
  args: { path: '/bill/propertyManage?pushState=unpushed&pageSize=50' },
  async play() {
    await shows('共 40 条');
    await tick('选择本页全部');
    await press('批量推送');
    await answer('此操作将向指定用户推送, 是否继续?');
    await shows('该企业没有可接收账单的账号', await dialog('推送结果'));
  },
};

export const Ground: PageStory = {
  name: '场地服务费：收款对话框',
  args: { path: '/bill/ground?state=未支付' },
  async play() {
    await press('收款', await row(1));
    await expect((await dialog('登记收款')).getByLabelText('收款金额')).not.toHaveValue('');
  },
};

export const MeetingRoom: PageStory = {
  name: '会议室：新增',
  args: { path: '/bill/meetingRoom?day=2024-03-05' },
  async play() {
    await shows('暂无数据');
    await press('新增');
    const form = await dialog('新增会议室账单');
    await fill('企业名称', '犇鑫', form);
    await userEvent.click(await screen.findByRole('option', { name: /犇鑫/ }));
    await fill('会议室名称', '路演大厅', form);
    await fill('使用日期', '2024-03-05', form);
    await fill('使用时段', '9:00-11:30', form);
    await fill('费用', '600', form);
    await press('确定');
    await dialogsClosed();
    await screen.findByRole('cell', { name: '2024-03-05 09:00-11:30' });
  },
};

export const Device: PageStory = {
  name: '设备租赁：更正已推送的账单',
  args: { path: '/bill/device' },
  async play() {
    await press('编辑', await row(1));
    await fill('费用', '9999');
    await press('确定');
    await shows('账单已推送给企业，请输入更正原因');
  },
};

export const Rent: PageStory = {
  name: '租金',
  args: { path: '/bill/rent' },
  async play() {
    await shows('应收合计');
    await expect(await screen.findByLabelText('账单期次')).toBeVisible();
  },
};
