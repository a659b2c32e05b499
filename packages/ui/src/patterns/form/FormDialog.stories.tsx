import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn, screen, waitFor } from 'storybook/test';
import { array, object, string } from 'yup';
import { TextInput } from '../../foundation/inputs/TextInput.tsx';
import { failWith, fileOf, never } from '../../testing/fixtures.ts';
import { answer, chooseFiles, fill, press, shows } from '../../testing/play.ts';
import { framed } from '../../testing/storyParameters.ts';
import { UploadSlot } from '../files/UploadSlot.tsx';
import { Field } from './Field.tsx';
import { FormDialog } from './FormDialog.tsx';
import { Renewable } from './Renewable.tsx';

const meta = {
  title: '通用模式/FormDialog 表单对话框',
  component: FormDialog,
  parameters: framed(520),
  args: {
    title: '新增联系人',
    successMessage: '新增成功',
    schema: object({
      name: string().required('请输入姓名'),
      phone: string().required('请输入手机号'),
      files: array(),
    }),
    initial: { name: '唐子墨', phone: '13800000011', files: [] },
    onSubmit: fn(async () => undefined),
    onClose: fn(),
    children: (
      <>
        <Field name="name" label="姓名" required half input={TextInput} />
        <Field name="phone" label="手机号" required half input={TextInput} format="mobile" />
        <Field name="files" label="附件" input={UploadSlot} upload={never} />
      </>
    ),
  },
} satisfies Meta<typeof FormDialog>;
export default meta;
type Story = StoryObj<typeof FormDialog>;

export const Default: Story = { name: '默认' };

export const Invalid: Story = {
  name: '校验未通过',
  args: { initial: { name: '', phone: '', files: [] } },
  async play({ args }) {
    await press('确定');
    await shows('请输入手机号');
    await waitFor(() => expect(screen.getByLabelText('姓名')).toHaveFocus());
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};

export const Refused: Story = {
  name: '服务端指出字段错误',
  args: { onSubmit: failWith('手机号已被使用', { fieldErrors: { phone: '手机号已被使用' } }) },
  async play() {
    await press('确定');
    await waitFor(() =>
      expect(screen.getByLabelText('手机号')).toHaveAccessibleDescription('手机号已被使用'),
    );
  },
};

export const Failed: Story = {
  name: '提交失败，输入保留',
  args: { onSubmit: failWith('网络连接失败，请检查网络后重试') },
  async play({ args }) {
    await fill('姓名', '罗若琳');
    await press('确定');
    await shows(/网络连接失败/);
    await expect(screen.getByLabelText('姓名')).toHaveValue('罗若琳');
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};

/** 没有输入框可以显示的错误，写在表单顶部。 */
export const RefusedUnseen: Story = {
  name: '错误不属于任何输入框',
  args: {
    schema: object({ name: string(), lines: array().max(1, '最多填写1行') }),
    initial: { name: '唐子墨', phone: '', files: [], lines: [1, 2] },
  },
  async play({ args }) {
    await press('确定');
    await expect(await screen.findByRole('alert')).toHaveTextContent('最多填写1行');
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};

const read = { id: '1', version: 1, name: '唐子墨', phone: '13800000011', files: [] };

function conflictWith(newer: typeof read | undefined): Story {
  const stale = failWith('该联系人已被他人修改，本次修改未保存', { details: { storedVersion: 2 } });
  return {
    args: { title: '编辑联系人' },
    render: (args) => (
      <Renewable record={read} from={async () => newer}>
        {({ version, ...fields }) => (
          <FormDialog
            {...args}
            initial={fields}
            onSubmit={(values) => (version === 2 ? args.onSubmit(values) : stale())}
          />
        )}
      </Renewable>
    ),
  };
}

async function editAndLoadNewer() {
  await fill('姓名', '罗若琳');
  await press('确定');
  await press('载入最新内容，保留我的修改');
}

/** 放在 `Renewable` 里的表单，在别人先保存之后可以载入最新内容，不必重填。 */
export const Conflict: Story = {
  ...conflictWith({ ...read, version: 2, name: '唐子默', phone: '13900000022' }),
  name: '他人已先修改',
  async play({ args }) {
    await editAndLoadNewer();
    await shows(/他人已将此项改为“唐子默”/);
    await expect(screen.getByLabelText('手机号')).toHaveValue('13900000022');
    await press('确定');
    await waitFor(() =>
      expect(args.onSubmit).toHaveBeenCalledWith(
        expect.objectContaining({ name: '罗若琳', phone: '13900000022' }),
      ),
    );
  },
};

export const ConflictOutOfReach: Story = {
  ...conflictWith(undefined),
  name: '他人已先修改，最新内容不在列表中',
  async play({ args }) {
    await editAndLoadNewer();
    await shows(/再次提交将以您填写的内容为准/);
    await press('确定');
    await waitFor(() => expect(args.onSubmit).toHaveBeenCalledOnce());
  },
};

export const Submitting: Story = {
  name: '提交中',
  args: { onSubmit: fn(never) },
  async play({ args }) {
    await press('确定');
    await press('确定');
    await expect(args.onSubmit).toHaveBeenCalledOnce();
  },
};

export const Uploading: Story = {
  name: '等待文件上传',
  async play({ args }) {
    await chooseFiles([fileOf('名片.pdf')]);
    await press('确定');
    await shows(/还有文件未上传完成/);
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};

/** 输入法选词的回车和取消候选的 Esc 不会提交或关闭；其他关闭方式会先询问。 */
export const Closing: Story = {
  name: '关闭前询问',
  async play({ args }) {
    const name = await screen.findByLabelText('姓名');
    await fireEvent.keyDown(name, { key: 'Escape', keyCode: 229 });
    await expect(await fireEvent.keyDown(name, { key: 'Enter', keyCode: 229 })).toBe(false);
    await press('取消');
    await answer('确认关闭？', '取消');
    await expect(args.onClose).not.toHaveBeenCalled();
    await press('关闭');
    await answer('确认关闭？');
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};
