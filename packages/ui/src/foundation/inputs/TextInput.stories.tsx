import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, screen, userEvent } from 'storybook/test';
import { Held } from '../../testing/Held.tsx';
import { fill, press, shows } from '../../testing/play.ts';
import { PasswordInput } from './PasswordInput.tsx';
import { TextArea } from './TextArea.tsx';
import { TextInput } from './TextInput.tsx';

const meta = {
  title: '基础组件/TextInput 文本输入',
  component: TextInput,
  subcomponents: { PasswordInput, TextArea },
  args: { value: '', onValueChange: () => undefined, 'aria-label': '内容' },
  render: (args) => (
    <Held initial={args.value}>{(control) => <TextInput {...args} {...control} />}</Held>
  ),
} satisfies Meta<typeof TextInput>;
export default meta;
type Story = StoryObj<typeof TextInput>;

const input = () => screen.getByLabelText('内容');

export const Default: Story = { name: '默认', args: { placeholder: '请输入企业名称' } };
export const Invalid: Story = {
  name: '有误',
  args: { value: '12000000000', 'aria-invalid': true },
};
export const Disabled: Story = { name: '不可用', args: { value: '成都犇鑫', disabled: true } };

/** 输入法组词期间不改写文字；取消组词后，原有数字保持不变。 */
export const Digits: Story = {
  name: '仅数字',
  args: { format: 'digits' },
  async play() {
    await userEvent.type(input(), '1３a8');
    await fireEvent.compositionStart(input());
    await fireEvent.input(input(), { target: { value: '138ni' } });
    await expect(input()).toHaveValue('138ni');
    await fireEvent.input(input(), { target: { value: '138' } });
    await fireEvent.compositionEnd(input());
    await expect(input()).toHaveValue('138');
  },
};

/** 小数点、负号和“万”留在框里，由规则来拒绝，不会拼成另一个数。 */
export const DigitsKeepThePoint: Story = {
  name: '仅数字：不吞掉小数点',
  args: { format: 'digits' },
  async play() {
    const kept = { '85。5': '85.5', '-3': '-3', '3-5': '3-5', '2万': '2万', '1,200': '1200' };
    for (const [typed, shown] of Object.entries(kept)) {
      await userEvent.clear(input());
      await userEvent.type(input(), typed);
      await expect(input()).toHaveValue(shown);
    }
  },
};

export const Amount: Story = {
  name: '金额',
  args: { format: 'decimal', suffix: '万元' },
  async play() {
    await userEvent.type(input(), '-１2。');
    await expect(input()).toHaveValue('-12.');
    await userEvent.keyboard('５');
    await expect(input()).toHaveValue('-12.5');
  },
};

export const Mobile: Story = {
  name: '手机号',
  args: { format: 'mobile' },
  async play() {
    await fill('内容', '+86 138 0000 0000');
    await expect(input()).toHaveValue('13800000000');
  },
};

export const Password: Story = {
  name: '密码',
  render: () => (
    <Held initial="Demo2026">{(control) => <PasswordInput {...control} aria-label="内容" />}</Held>
  ),
  async play() {
    await press('显示输入内容');
    await expect(input()).toHaveAttribute('type', 'text');
  },
};

export const Multiline: Story = {
  name: '多行',
  render: () => (
    <Held initial="𠮷祥">
      {(control) => <TextArea {...control} aria-label="内容" maxLength={160} />}
    </Held>
  ),
  play: () => shows('2 / 160'),
};
