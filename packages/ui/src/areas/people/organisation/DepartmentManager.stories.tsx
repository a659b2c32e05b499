import type { Department } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { choose, dialog, dialogsClosed, press, shows, tick } from '../../../testing/play.ts';
import { DepartmentManager } from './DepartmentManager.tsx';
import { done, staff } from './testing/people.ts';

const department = (
  name: string,
  parentId: string | null,
  ...children: Department[]
): Department => ({ id: name, name, parentId, staffCount: 1, children, version: 1 });

const meta = {
  title: '业务组件/企业与账号/DepartmentManager 部门',
  component: DepartmentManager,
  args: {
    page: pageOf(staff),
    tree: {
      rows: [
        department(
          '运营中心',
          null,
          department('服务部', '运营中心', department('招商组', '服务部')),
        ),
      ],
    },
    onAdd: fn(done),
    onEdit: fn(done),
    onDelete: fn(done),
    onAssign: fn(done),
  },
} satisfies Meta<typeof DepartmentManager>;
export default meta;
type Story = StoryObj<typeof DepartmentManager>;

export const Default: Story = {
  name: '批量调整部门',
  async play({ args }) {
    await tick('选择本页全部');
    await press('批量调整部门');
    await choose('部门', '运营中心 / 服务部 / 招商组', await dialog('调整部门'));
    await press('确定');
    await dialogsClosed();
    await expect(args.onAssign).toHaveBeenCalledWith({ ids: ['lin', 'zhao'], to: '招商组' });
  },
};

export const Move: Story = {
  name: '上级部门不含本部门及下级',
  async play() {
    await press(/^服务部/);
    await press('编辑部门');
    const options = (await dialog('编辑部门')).getAllByRole('option');
    await expect(options.map(({ textContent }) => textContent)).toEqual(['无', '运营中心']);
  },
};

export const TreeFailed: Story = {
  name: '部门加载失败',
  args: { tree: { rows: undefined, error: new Error('服务器错误') } },
  play: () => shows('服务器错误'),
};
