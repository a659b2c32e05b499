import type { GatePass } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { fileOf, never, pageOf } from '../../../testing/fixtures.ts';
import { chooseFiles, dialog, press, shows } from '../../../testing/play.ts';
import { GateDesk } from './GateDesk.tsx';
import { delivery, passes } from './testing/fixtures.ts';

const deskOf = (rows: GatePass[], now = '2026-03-18T02:00:00.000Z') => ({
  ...pageOf(rows),
  counts: { today: rows.length, inside: 1 },
  fenceName: '东门',
  now,
});

export default {
  title: '业务组件/园区运营/GateDesk 门岗核验',
  component: GateDesk,
  args: {
    page: deskOf([delivery]),
    upload: async ({ name, size }) => ({ id: 'photo', name, size }),
    onVerify: fn(never),
    onRefuse: fn(async () => undefined),
  },
} satisfies Meta<typeof GateDesk>;

type Story = StoryObj<typeof GateDesk>;

export const Default: Story = { name: '默认' };
export const Empty: Story = { name: '暂无数据', args: { page: deskOf([]) } };
export const Loading: Story = { name: '加载中', args: { page: undefined } };

export const Found: Story = {
  name: '查到各种状态',
  args: { page: deskOf(passes, '2026-03-18T16:20:00.000Z'), defaultQuery: { keyword: '2603' } },
  async play() {
    for (const text of [/过期/, /仍未出园/, /不能重复使用/, /尚未通过审核/]) await shows(text);
    await expect(screen.getAllByRole('button', { name: /^核验/ })).toHaveLength(1);
  },
};

export const WeakSignal: Story = {
  name: '信号弱时连点两次',
  async play({ args }) {
    await press('核验入园');
    const form = await dialog(/核验入园/);
    await press('确认入园');
    await shows('请至少拍摄一张照片');
    await chooseFiles([fileOf('车头.jpg')], form);
    await form.findByRole('button', { name: '移除 车头.jpg' });
    await userEvent.dblClick(form.getByRole('button', { name: '确认入园' }));
    await expect(args.onVerify).toHaveBeenCalledOnce();
    await expect(args.onVerify).toHaveBeenCalledWith({
      id: '1',
      direction: 'in',
      fenceName: '东门',
      fileIds: ['photo'],
    });
  },
};
