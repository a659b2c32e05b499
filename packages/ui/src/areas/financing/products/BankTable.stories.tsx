import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { dialogsClosed, press, row, shows, tick } from '../../../testing/play.ts';
import { BankTable } from './BankTable.tsx';
import { BANKS } from './testing/fixtures.ts';

const reviewers = [
  { id: 'wu', username: 'bank1', realname: '吴海涛', active: true, bankId: 'chengjiang' },
  { id: 'zheng', username: 'bank2', realname: '郑雅琴', active: true, bankId: null },
];

export default {
  title: '业务组件/金融与评审/BankTable 合作银行',
  component: BankTable,
  args: {
    page: pageOf(
      BANKS.map((bank) => ({
        ...bank,
        contactName: '许文静',
        contactPhone: '028-85550000',
        reviewers: reviewers.filter(({ bankId }) => bankId === bank.id),
        productNum: 3,
        version: 1,
      })),
    ),
    reviewers,
    onAdd: fn(),
    onEdit: fn(),
    onDelete: fn(),
  },
} satisfies Meta<typeof BankTable>;
type Story = StoryObj<typeof BankTable>;

export const Default: Story = { name: '提示无人复审', play: () => shows('无人复审') };

export const Assign: Story = {
  name: '分配复审账号',
  async play({ args }) {
    await press('编辑', await row(2));
    await tick(/郑雅琴/);
    await expect(screen.getByRole('checkbox', { name: /吴海涛/ })).toBeDisabled();
    await press('确定');
    await dialogsClosed();
    await expect(args.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({ id: 'haiyue', userIds: ['zheng'] }),
    );
  },
};
