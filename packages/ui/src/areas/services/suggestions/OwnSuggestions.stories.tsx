import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { failWith, pageOf } from '../../../testing/fixtures.ts';
import { answer, dialog, fill, press, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { OwnSuggestions } from './OwnSuggestions.tsx';
import { answered, waiting } from './testing/suggestions.ts';

export default {
  title: '业务组件/园区服务/OwnSuggestions 我的建议',
  component: OwnSuggestions,
  args: {
    channel: 'general',
    page: pageOf([waiting, answered]),
    loadDetail: async () => waiting,
    onAdd: failWith('服务器错误'),
  },
} satisfies Meta<typeof OwnSuggestions>;
type Story = StoryObj<typeof OwnSuggestions>;

export const Default: Story = { name: '默认' };

export const Failing: Story = {
  name: '提交失败时保留内容',
  parameters: framed(),
  async play() {
    await press('新增');
    const form = await dialog('新增建议/投诉');
    await fill('主题', '空调漏水', form);
    await fill('反馈内容', '三楼走廊积水', form);
    await press('确定', form);
    await shows('提交失败：服务器错误');
    await press('取消', form);
    await answer('确认撤回建议/投诉？', '取消');
    await expect(form.getByLabelText('主题')).toHaveValue('空调漏水');
  },
};
