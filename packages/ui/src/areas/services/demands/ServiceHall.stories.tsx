import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { shows } from '../../../testing/play.ts';
import { ServiceHall } from './ServiceHall.tsx';

export default {
  title: '业务组件/园区服务/ServiceHall 服务大厅',
  component: ServiceHall,
  args: {
    openCounts: { law: 2, property: 12 },
    formOf: (kind) => ({ href: `#form/${kind}` }),
    listOf: (kind) => ({ href: `#list/${kind}` }),
  },
} satisfies Meta<typeof ServiceHall>;
type Story = StoryObj<typeof ServiceHall>;

export const Default: Story = {
  name: '各类服务与未办结数量',
  async play() {
    await shows('12 项未办结');
    await expect(screen.getByRole('link', { name: '法律服务：提交需求' })).toHaveAttribute(
      'href',
      '#form/law',
    );
  },
};

export const WithoutCounts: Story = { name: '数量尚未加载', args: { openCounts: undefined } };
