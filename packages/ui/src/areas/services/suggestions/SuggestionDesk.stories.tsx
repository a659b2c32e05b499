import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { fileOf, pageOf } from '../../../testing/fixtures.ts';
import { press, shows, tick } from '../../../testing/play.ts';
import { SuggestionDesk } from './SuggestionDesk.tsx';
import { answered, waiting } from './testing/suggestions.ts';

export default {
  title: '业务组件/园区服务/SuggestionDesk 建议办理',
  component: SuggestionDesk,
  args: {
    channel: 'general',
    page: pageOf([waiting, answered]),
    loadDetail: async () => waiting,
    onReply: fn(async () => undefined),
    onFollowUp: fn(async () => undefined),
  },
} satisfies Meta<typeof SuggestionDesk>;
type Story = StoryObj<typeof SuggestionDesk>;

export const Default: Story = { name: '默认' };

export const Selection: Story = {
  name: '查询须有日期，导出须有选择',
  args: { dateRequired: true, onExportSelection: fn(async () => fileOf('建议.xlsx')) },
  async play({ args }) {
    await press('查询');
    await shows('请选择查询日期');
    await press('导出');
    await shows('导出失败，您未选择任何数据');
    await tick(/希望增开班车/);
    await press('导出');
    await expect(args.onExportSelection).toHaveBeenCalledWith([answered.id]);
  },
};
