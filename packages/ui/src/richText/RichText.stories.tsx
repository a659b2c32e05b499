import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { Held } from '../testing/Held.tsx';
import { press, shows } from '../testing/play.ts';
import { RichText } from './RichText.tsx';
import { RichTextInput } from './RichTextInput.tsx';

export default {
  title: '基础组件/RichText 富文本',
  component: RichText,
  subcomponents: { RichTextInput },
} satisfies Meta<typeof RichText>;
type Story = StoryObj<typeof RichText>;

export const Shown: Story = {
  name: '显示，去除不安全的内容',
  args: {
    html: '<h2>服务范围</h2><ul><li>注册申报</li></ul><p style="color:red" onclick="void 0">欢迎咨询</p><iframe></iframe>',
  },
  async play({ canvasElement }) {
    await shows('注册申报');
    await expect(canvasElement.querySelector('iframe, p[style], [onclick]')).toBeNull();
  },
};

export const Edited: Story = {
  name: '编辑',
  render: () => (
    <Held initial="<p>服务范围</p>">
      {(control) => (
        <>
          <RichTextInput {...control} aria-label="详情" />
          <output>{control.value}</output>
        </>
      )}
    </Held>
  ),
  async play() {
    await userEvent.click(await screen.findByRole('textbox', { name: '详情' }));
    await press('引用');
    await shows(/<blockquote><p>服务范围/);
  },
};
