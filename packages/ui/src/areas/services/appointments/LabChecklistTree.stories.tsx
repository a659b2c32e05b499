import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { tick } from '../../../testing/play.ts';
import { LabChecklistTree } from './LabChecklistTree.tsx';

const meta = {
  title: '业务组件/核心组件/LabChecklistTree 实验需求树',
  component: LabChecklistTree,
  args: { lab: 1, onValueChange: fn() },
} satisfies Meta<typeof LabChecklistTree>;
export default meta;
type Story = StoryObj<typeof LabChecklistTree>;

const box = (name: string) => screen.getByRole('checkbox', { name });

export const Parallel: Story = { name: '平行实验室' };

export const Innovation: Story = {
  name: '联合创新实验室',
  args: { lab: 2, defaultValue: { pk: true, nab: true } },
};

export const TriState: Story = {
  name: '分组的三种状态',
  async play({ args }) {
    await tick('离子色谱');
    await expect(box('色谱分析')).toBePartiallyChecked();
    await tick('色谱分析');
    await expect(args.onValueChange).toHaveBeenLastCalledWith(
      expect.objectContaining({
        liquidChromatography: true,
        gasChromatography: true,
        lonChromatography: true,
        ramanSpectra: false,
      }),
    );
    await userEvent.keyboard(' ');
    await expect(screen.queryAllByRole('checkbox', { checked: true })).toEqual([]);
  },
};

export const ReadOnly: Story = {
  name: '只读',
  args: { readOnly: true, value: { flowCytometry: true, cleaningVerification: true } },
  async play({ args }) {
    await tick('生物制品检测');
    await expect(box('生物制品检测')).toBePartiallyChecked();
    await expect(args.onValueChange).not.toHaveBeenCalled();
  },
};
