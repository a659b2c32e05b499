import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor } from 'storybook/test';
import { object, string } from 'yup';
import {
  BioparkProvider,
  DateInput,
  Field,
  FormDialog,
  inputTexts,
  LabChecklistTree,
  PasswordInput,
  RichTextInput,
  SearchSelect,
  Select,
  SmsPasswordDialog,
  Stack,
  TimeInput,
  UploadSlot,
  type UploadFile,
} from './index.ts';
import { fileOf, never, resolveFile } from './testing/fixtures.ts';
import { fill, press, shows } from './testing/play.ts';

type Key = (typeof inputTexts)[number];

/** A number for each text, followed by its values. */
const latin = (key: Key) =>
  [`T${inputTexts.indexOf(key)}x`, ...(key.match(/\{\w+\}/g) ?? [])].join(' ');
const wording = Object.fromEntries(inputTexts.map((key) => [key, latin(key)]));
const starting = (key: Key) => new RegExp(`T${inputTexts.indexOf(key)}x`);

async function noChinese() {
  const attributes = ['placeholder', 'title', 'aria-label', 'alt'];
  const texts = [...document.querySelectorAll('[data-theme] *')].flatMap((element) => [
    ...attributes.map((name) => element.getAttribute(name)),
    ...[...element.childNodes].map((node) => node.nodeValue),
  ]);
  await expect(texts.filter((text) => /[\u3001-\u9fff\uff00-\uffef]/.test(text ?? ''))).toEqual([]);
}

const meta = {
  title: '通用模式/替换输入与弹窗的全部文字',
  tags: ['!autodocs'],
  decorators: [
    (Story) => (
      <BioparkProvider wording={wording} resolveFile={resolveFile}>
        <Story />
      </BioparkProvider>
    ),
  ],
} satisfies Meta;
export default meta;

const upload: UploadFile = ({ name }) =>
  name === 'slow.pdf' ? never() : Promise.reject(new Error(''));
const stored = [
  { id: 'picture', name: 'a.png', size: 9 },
  { id: 'sheet', name: 'b.xls', size: 9 },
];

export const Widgets: StoryObj = {
  name: '上传位与实验室清单',
  render: () => (
    <Stack>
      <UploadSlot upload={upload} defaultValue={stored} maxFiles={4} />
      <UploadSlot upload={upload} kind="image" camera />
      <UploadSlot upload={upload} kind="spreadsheet" />
      <UploadSlot />
      <LabChecklistTree lab={1} />
      <LabChecklistTree lab={2} />
    </Stack>
  ),
  async play() {
    const files = [
      fileOf('a.exe'),
      fileOf('empty.pdf', 0),
      fileOf('big.pdf', 11 * 2 ** 20),
      fileOf('a+b.xls'),
      fileOf('slow.pdf'),
      fileOf('more.pdf'),
    ];
    for (const input of await screen.findAllByLabelText(latin('选择文件')))
      await userEvent.upload(input, files, { applyAccept: false });
    await shows(latin('操作失败，请重试'));
    await shows(starting('超出最大文件数量'));
    await noChinese();
    await press(latin('查看 {name}').replace('{name}', 'b.xls'));
    await shows(latin('下载'));
    await noChinese();
    await press(latin('关闭'));
    await press(latin('移除 {name}').replace('{name}', 'b.xls'));
    await shows(latin('确定移除该文件？'));
    await noChinese();
  },
};

export const Password: StoryObj = {
  name: '修改密码',
  render: () => (
    <SmsPasswordDialog
      mode="forced"
      account={{ companyName: 'Acme', username: 'ann', maskedPhone: '138****0011', proof: 'sms' }}
      onSendCode={async () => ({ resendSeconds: 60, demoMessage: '123456' })}
      onSubmit={async () => undefined}
      onClose={() => undefined}
      onLogout={() => undefined}
    />
  ),
  async play() {
    await shows(latin('修改密码'));
    await noChinese();
    await fill(latin('确认密码'), 'other');
    await press(latin('重置密码'));
    await shows(starting('请填写{length}位验证码'));
    await noChinese();
    await fill(latin('新密码'), 'Fresh2026');
    await fill(latin('确认密码'), 'Fresh2026');
    await press(latin('发送验证码'));
    await shows(latin('发送成功'));
    await noChinese();
  },
};

export const Inputs: StoryObj = {
  name: '表单与输入',
  render: () => (
    <FormDialog
      title="Form"
      schema={object({ day: string() })}
      initial={{ day: '', month: '', time: '', secret: '', kind: 'gone', company: null, text: '' }}
      successMessage="Saved"
      onSubmit={() => Promise.reject(new Error(''))}
      onSaveDraft={async () => undefined}
      onClose={() => undefined}
    >
      <Field name="day" label="Day" input={DateInput} />
      <Field name="month" label="Month" input={DateInput} precision="month" />
      <Field name="time" label="Time" input={TimeInput} />
      <Field name="secret" label="Secret" input={PasswordInput} />
      <Field name="kind" label="Kind" input={Select} options={[]} />
      <Field name="company" label="Company" input={SearchSelect} search={async () => []} />
      <Field name="text" label="Text" input={RichTextInput} />
    </FormDialog>
  ),
  async play() {
    await screen.findByRole('button', { name: latin('加粗') });
    for (const label of ['Day', 'Month']) {
      await userEvent.click(screen.getByLabelText(label));
      await shows(latin('清空'));
      await noChinese();
      await userEvent.keyboard('{Escape}');
    }
    await userEvent.type(screen.getByRole('combobox', { name: 'Company' }), 'a');
    await shows(latin('没有匹配的结果'));
    await noChinese();
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(screen.queryByRole('listbox')).toBeNull());
    await press(latin('确定'));
    await shows(latin('操作失败，请重试'));
    await press(latin('取消'));
    await shows(latin('确认关闭？'));
    await noChinese();
  },
};
