import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { answer, dialog, fill, press, shows } from '../../../testing/play.ts';
import { GuardList } from './GuardList.tsx';

export default {
  title: '业务组件/园区运营/GuardList 核验人员',
  component: GuardList,
  args: {
    page: pageOf([
      { id: 'a', name: '刘大勇', phone: '13800000001', status: 1, version: 1 },
      { id: 'b', name: '周峰', phone: '13800000002', status: 0, version: 1 },
    ]),
    onAdd: fn(async () => undefined),
    onEdit: fn(async () => undefined),
    onResetPassword: fn(async () => undefined),
    onStatusChange: fn(async () => undefined),
  },
} satisfies Meta<typeof GuardList>;

type Story = StoryObj<typeof GuardList>;

export const Default: Story = { name: '默认' };
export const Empty: Story = { name: '暂无数据', args: { page: pageOf([]) } };

export const Toggle: Story = {
  name: '冻结与恢复',
  async play({ args }) {
    await press('冻结');
    await answer('是否冻结', '取消');
    await press('恢复');
    await answer('是否恢复使用');
    await shows('切换成功');
    await expect(args.onStatusChange).toHaveBeenCalledOnce();
    await expect(args.onStatusChange).toHaveBeenCalledWith({ id: 'b', status: 1 });
  },
};

export const Invalid: Story = {
  name: '添加时校验',
  async play({ args }) {
    await press('添加');
    await fill('手机号', '1380000', await dialog('添加核验人员'));
    await press('确定');
    for (const message of ['请输入姓名', '请输入11位手机号', '请输入密码']) await shows(message);
    await expect(args.onAdd).not.toHaveBeenCalled();
  },
};
