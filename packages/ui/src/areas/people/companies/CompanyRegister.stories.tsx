import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { COMPANIES, failWith, LONG_COMPANY, pageOf } from '../../../testing/fixtures.ts';
import { press, row, shows, tick } from '../../../testing/play.ts';
import { CompanyPage } from './CompanyPage.tsx';
import { CompanyRegister } from './CompanyRegister.tsx';
import { RoomTable } from './RoomTable.tsx';
import { buildings, companyProfile } from './testing/places.ts';

const leaver = companyProfile(LONG_COMPANY, { rooms: [], movedOutOn: '2026-02-28' });

const meta = {
  title: '业务组件/企业与账号/CompanyRegister 企业与房间',
  component: CompanyRegister,
  subcomponents: { CompanyPage, RoomTable },
  args: {
    page: pageOf([...COMPANIES.map((name) => companyProfile(name)), leaver]),
    management: {
      loadBuildings: async () => buildings,
      loadProfile: async (id) => companyProfile(id),
      onAdd: fn(),
      onEdit: failWith('该企业已被他人修改，请关闭后重新编辑'),
      previewMoveOut: async () => [
        { kind: '合同', name: 'HT-2025-001', outcome: '于迁出日期终止' },
        ...Array.from({ length: 200 }, (_, index) => ({
          kind: '通行申请',
          name: `TX${1000 + index}`,
          outcome: '撤回',
        })),
      ],
      onMoveOut: fn(),
      onMoveBack: fn(),
    },
  },
} satisfies Meta<typeof CompanyRegister>;
export default meta;
type Story = StoryObj<typeof CompanyRegister>;

export const Default: Story = { name: '企业名册' };

export const Conflict: Story = {
  name: '编辑冲突时保留输入',
  async play() {
    await press('编辑', await row(1));
    await tick('A1-0102');
    await expect(screen.getByRole('checkbox', { name: /A1-0201/ })).toBeDisabled();
    await press('确定');
    await shows(/已被他人修改/);
    await expect(screen.getByRole('checkbox', { name: 'A1-0102' })).toBeChecked();
  },
};

export const MoveOut: Story = {
  name: '迁出前列出受影响的记录',
  async play() {
    await press('迁出', await row(1));
    await shows('于迁出日期终止');
    await expect(screen.getByText('TX1000')).not.toBeVisible();
  },
};

export const Profile: Story = {
  name: '企业档案',
  render: () => (
    <CompanyPage
      company={leaver}
      linkGroups={[{ title: '账单', links: [{ label: '水费账单', to: { href: '#water' } }] }]}
    />
  ),
};

export const Rooms: Story = {
  name: '房间',
  render: () => (
    <RoomTable
      page={{
        ...pageOf(
          [leaver, null].map((company, index) => ({
            id: String(index),
            version: 1,
            region: 'a',
            building: 'A1栋',
            floor: index === 0 ? -1 : 1,
            number: `A1-0${index}01`,
            company,
          })),
        ),
        buildings: 1,
        taken: 1,
      }}
      onAdd={fn()}
      onEdit={fn()}
      onDelete={fn()}
    />
  ),
};
