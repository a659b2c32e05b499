import type { Option } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn, screen, userEvent, waitFor } from 'storybook/test';
import { searchCompanies } from '../../testing/fixtures.ts';
import { Held } from '../../testing/Held.tsx';
import { choose } from '../../testing/play.ts';
import { Inline } from '../primitives/layout.ts';
import { Checkbox } from './Checkbox.tsx';
import { RadioGroup } from './RadioGroup.tsx';
import { SearchSelect } from './SearchSelect.tsx';
import { optionsOf, Select } from './Select.tsx';

export default {
  title: '基础组件/选择',
  component: Select,
  subcomponents: { Checkbox, RadioGroup, SearchSelect },
} satisfies Meta<typeof Select>;

const states = optionsOf(['未支付', '已支付']);

export const Dropdown: StoryObj = {
  name: 'Select 下拉',
  render: () => (
    <Held initial="">
      {(control) => <Select {...control} aria-label="状态" options={states} emptyLabel="全部" />}
    </Held>
  ),
  async play() {
    await choose('状态', '已支付');
    await expect(screen.getByLabelText('状态')).toHaveValue('已支付');
  },
};

export const Radios: StoryObj = {
  name: 'RadioGroup 单选',
  render: () => (
    <Held initial="未支付">
      {(control) => <RadioGroup {...control} aria-label="状态" options={states} />}
    </Held>
  ),
};

export const Checkboxes: StoryObj = {
  name: 'Checkbox 多选',
  render: () => (
    <Inline>
      {([false, true, 'mixed'] as const).map((value, index) => (
        <Checkbox key={String(value)} value={value} onValueChange={fn()}>
          {['未选', '已选', '部分'][index]}
        </Checkbox>
      ))}
      <Checkbox value disabled onValueChange={fn()}>
        不可用
      </Checkbox>
    </Inline>
  ),
};

const search = fn(searchCompanies);

/** 输入法组词期间不发起搜索。 */
export const Remote: StoryObj = {
  name: 'SearchSelect 远程搜索',
  render: () => (
    <Held<Option | null> initial={null}>
      {(control) => <SearchSelect {...control} aria-label="企业" search={search} />}
    </Held>
  ),
  async play() {
    const input = screen.getByRole('combobox');
    await userEvent.click(input);
    await fireEvent.compositionStart(input);
    await fireEvent.input(input, { target: { value: 'mu' } });
    await fireEvent.input(input, { target: { value: '沐杉' } });
    await fireEvent.compositionEnd(input);
    await waitFor(() => expect(screen.getAllByRole('option')).toHaveLength(1));
    await userEvent.click(screen.getByRole('option', { name: /沐杉/ }));
    await expect(input).toHaveValue('成都沐杉医疗器械有限公司');
    await expect(search).not.toHaveBeenCalledWith('mu', expect.anything());
  },
};
