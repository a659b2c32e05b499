import { tallyOf } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, within } from 'storybook/test';
import { dialog, fill, press, shows } from '../../../../testing/play.ts';
import { BuildingTable } from '../BuildingTable.tsx';
import { parkRooms } from '../testing/places.ts';
import { RoomMap } from './RoomMap.tsx';

const park = parkRooms(2, 4, 4);
const tiles = () => [...document.querySelectorAll('[data-floor] button')];

const meta = {
  title: '业务组件/企业与账号/RoomMap 房态图',
  component: RoomMap,
  subcomponents: { BuildingTable },
  args: {
    park,
    linkToCompany: () => ({ href: '#company' }),
    linkToLease: () => ({ href: '#lease' }),
  },
} satisfies Meta<typeof RoomMap>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = { name: '默认' };

export const Vacant: Story = {
  name: '只看空置，再重置',
  async play() {
    await press('空置 4');
    await expect(tiles()).toHaveLength(4);
    await press('重置');
    await expect(tiles()).toHaveLength(32);
  },
};

export const Keyboard: Story = {
  name: '用方向键找到房间并打开',
  async play() {
    const building = within(await screen.findByRole('group', { name: '东区 1号楼' }));
    building.getByRole('button', { name: /^401/ }).focus();
    await userEvent.keyboard('{ArrowRight}{ArrowRight}{ArrowDown}{ArrowDown}{Enter}');
    const detail = await dialog('1号楼 203');
    await shows('待入驻', detail);
    await expect(detail.getByRole('link', { name: 'HT20250006' })).toHaveAttribute(
      'href',
      '#lease',
    );
  },
};

export const Large: Story = {
  name: '五千个房间',
  tags: ['!autodocs'],
  args: { park: parkRooms(25, 10, 20) },
  async play() {
    await shows(/还有 22 栋/);
    await userEvent.click(screen.getByText('显示更多楼栋'));
    await shows(/还有 19 栋/);
    await fill('房号或企业', '25号楼 1020');
    await userEvent.keyboard('{Enter}');
    await expect(tiles()).toHaveLength(1);
  },
};

export const WithoutAreas: Story = {
  name: '未填面积',
  args: {
    park: {
      ...park,
      buildings: park.buildings.map((one) => ({
        ...one,
        rooms: one.rooms.map((room) => ({ ...room, area: null })),
      })),
    },
  },
  async play() {
    await expect(screen.getByRole('group', { name: '房态汇总' })).toHaveTextContent(
      '入驻率（未填面积，按间数）75.0 %',
    );
  },
};

export const Empty: Story = { name: '没有楼栋', args: { park: { ...park, buildings: [] } } };

export const Loading: Story = { name: '加载中', args: { park: undefined } };

export const Buildings: Story = {
  name: '楼栋',
  render: () => (
    <BuildingTable
      rows={[...park.buildings, { id: 'new', region: '东区', name: '3号楼', rooms: [] }].map(
        ({ rooms, ...building }) => ({ ...building, ...tallyOf(rooms), version: 1 }),
      )}
      onAdd={fn()}
      onEdit={fn()}
      onDelete={fn()}
    />
  ),
};
