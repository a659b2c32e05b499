import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { Held } from '../../../testing/Held.tsx';
import { choose, press, shows, tick } from '../../../testing/play.ts';
import { AreaInput } from './AreaInput.tsx';
import { RoomsInput } from './RoomsInput.tsx';
import { areas, buildings } from './testing/places.ts';

export default {
  title: '业务组件/企业与账号/AreaInput 地区与房间选择',
  component: AreaInput,
  subcomponents: { RoomsInput },
} satisfies Meta<typeof AreaInput>;

export const Area: StoryObj = {
  name: '地区：直辖市与不设区的市',
  render: () => (
    <Held<string[]> initial={[]}>
      {(control) => (
        <>
          <AreaInput aria-label="所在地区" areas={areas} {...control} />
          <output>{control.value.join(' / ')}</output>
        </>
      )}
    </Held>
  ),
  async play() {
    await choose('省份', '北京市');
    await expect(screen.queryByLabelText('城市')).toBeNull();
    await choose('区县', '海淀区');
    await shows('110000 / 99999 / 110108');
    await choose('省份', '广东省');
    await choose('城市', '东莞市');
    await shows('440000 / 441900');
  },
};

export const Rooms: StoryObj = {
  name: '房间：跨楼栋多选',
  render: () => (
    <Held initial={['A1-0102']}>
      {(control) => <RoomsInput aria-label="房间" buildings={buildings} {...control} />}
    </Held>
  ),
  async play() {
    await choose('楼栋', 'B1');
    await tick(/B1-0101/);
    await shows(/B1-0101 正在使用/);
    await press('移除 A1-0102');
    await expect(screen.getAllByRole('button', { name: /移除/ })).toHaveLength(1);
  },
};

export const VanishedRoom: StoryObj = {
  name: '房间：已选的房间被删除',
  render: () => (
    <Held initial={['A1-0102', 'gone']}>
      {(control) => <RoomsInput aria-label="房间" buildings={buildings} {...control} />}
    </Held>
  ),
  async play() {
    await shows(/有 1 间已被园区删除/);
    await press('移除 已删除的房间');
    await expect(screen.getAllByRole('button', { name: /移除/ })).toHaveLength(1);
  },
};
