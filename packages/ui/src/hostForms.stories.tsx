import type { Meta, StoryObj } from '@storybook/react-vite';
import { createRef, useState } from 'react';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import {
  Button,
  Checkbox,
  DateInput,
  LabChecklistTree,
  PasswordInput,
  RadioGroup,
  SearchSelect,
  Select,
  SmsPasswordDialog,
  Stack,
  TextArea,
  TextInput,
  TimeInput,
  UploadSlot,
  type UploadFile,
} from './index.ts';
import { fileOf, never } from './testing/fixtures.ts';
import { chooseFiles, fill, gone, press, shows } from './testing/play.ts';

const meta = { title: '通用模式/在宿主的表单中', tags: ['!autodocs'] } satisfies Meta;
export default meta;

const inputs = new Map<string, HTMLElement | null>();
const left = fn();
const wired = (name: string) => ({
  ref: (element: HTMLElement | null) => void inputs.set(name, element),
  className: 'mine',
  style: { marginLeft: 7 },
  'data-input': name,
  'aria-label': name,
  'aria-invalid': true,
  onBlur: () => left(name),
  onValueChange: () => undefined,
});
const options = [
  { value: 'a', label: '甲' },
  { value: 'b', label: '乙' },
];

export const Wiring: StoryObj = {
  name: '样式、聚焦与失焦',
  render: () => (
    <Stack>
      <TextInput {...wired('text')} value="" />
      <PasswordInput {...wired('password')} value="" />
      <TextArea {...wired('area')} value="" />
      <DateInput {...wired('date')} value="" />
      <TimeInput {...wired('time')} value="" />
      <Select {...wired('select')} value="a" options={options} />
      <RadioGroup {...wired('radio')} value="b" options={options} />
      <Checkbox {...wired('checkbox')} value={false} />
      <SearchSelect {...wired('search')} value={null} search={async () => options} />
      <UploadSlot {...wired('upload')} upload={never} />
      <LabChecklistTree {...wired('lab')} groups={[{ label: '检测', flags: { water: '水质' } }]} />
      <Button>别处</Button>
    </Stack>
  ),
  async play() {
    const elsewhere = await screen.findByRole('button', { name: '别处' });
    await expect(inputs.size).toBe(11);
    for (const [name, input] of inputs) {
      const root = document.querySelector<HTMLElement>(`.mine[data-input="${name}"]`);
      await expect(root).toHaveStyle({ marginLeft: '7px' });
      await expect(root?.matches('[aria-invalid="true"], :has([aria-invalid="true"])')).toBe(true);
      input?.focus();
      await expect(root?.contains(document.activeElement)).toBe(true);
      await userEvent.click(elsewhere);
      await expect(left).toHaveBeenLastCalledWith(name);
    }
  },
};

const busy = fn();
const signals: AbortSignal[] = [];
const slow: UploadFile = (_file, { signal }) => (signals.push(signal), never());

function Drawings() {
  const [files, setFiles] = useState([{ id: '1', name: '旧图.dwg', size: 9 }]);
  return (
    <form>
      {/* A list made anew in each render is no reset. */}
      <UploadSlot
        accept={['.DWG', 'pdf']}
        maxBytes={512 * 1024}
        upload={slow}
        value={[...files]}
        onValueChange={setFiles}
        onBusyChange={busy}
      />
      <Button type="reset">重置</Button>
      <Button onClick={() => setFiles([])}>清空</Button>
    </form>
  );
}

export const Uploads: StoryObj = {
  name: '自定格式与大小，重置时放弃上传',
  render: () => <Drawings />,
  async play() {
    await shows('支持 dwg、pdf，单个文件不超过 512KB，最多 10 个');
    await chooseFiles([fileOf('甲.txt'), fileOf('乙.pdf', 512 * 1024 + 1)]);
    await shows('甲.txt：只能上传dwg、pdf格式的文件');
    await shows('乙.pdf：文件大小不能超过512KB');
    for (const button of ['清空', '重置']) {
      await chooseFiles([fileOf('丙.Dwg')]);
      await waitFor(() => expect(signals.at(-1)?.aborted).toBe(false));
      await expect(busy).toHaveBeenLastCalledWith(true);
      await press(button);
      await gone('丙.Dwg');
      await expect(signals.at(-1)?.aborted).toBe(true);
      await waitFor(() => expect(busy).toHaveBeenLastCalledWith(false));
    }
    await chooseFiles([fileOf('丁.pdf')]);
    await press('清空');
    await shows('丁.pdf');
  },
};

const changed = fn(async () => undefined);
const passwordWindow = createRef<HTMLDivElement>();

export const OwnRule: StoryObj = {
  name: '自定密码规则与验证码位数',
  render: () => (
    <SmsPasswordDialog
      ref={passwordWindow}
      className="mine"
      account={{ companyName: '甲公司', username: 'ann', maskedPhone: '138****0011', proof: 'sms' }}
      passwordRule={{ test: (password) => password.length >= 12, message: '至少12位' }}
      codeLength={4}
      onSendCode={never}
      onSubmit={changed}
      onClose={() => undefined}
    />
  ),
  async play() {
    await fill('新密码', 'Fresh2026');
    await expect(passwordWindow.current).toHaveClass('mine');
    await fill('短信验证码', '123456');
    await press('重置密码');
    await shows('至少12位');
    await shows('请填写4位验证码');
    const password = 'only letters and spaces';
    for (const label of ['新密码', '确认密码']) await fill(label, password);
    await fill('短信验证码', '1234');
    await press('重置密码');
    await waitFor(() =>
      expect(changed).toHaveBeenCalledWith({ password, verificationCode: '1234' }),
    );
  },
};
