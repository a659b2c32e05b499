import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { Card } from '../primitives/layout.ts';
import { fileOf, never, resolveFile, storedFiles } from '../testing/fixtures.ts';
import { answer, chooseFiles, dialog, gone, press, shows } from '../testing/play.ts';
import { Thumbnail } from './Thumbnail.tsx';
import { UploadSlot } from './UploadSlot.tsx';

let stored = 0;
const store = async ({ name, size }: File) => ({ id: `file-${stored++}`, name, size });

const meta = {
  title: '业务组件/UploadSlot 上传位',
  component: UploadSlot,
  subcomponents: { Thumbnail },
  args: { upload: fn(store), resolveFile, onValueChange: fn() },
  decorators: [
    (Story) => (
      <Card style={{ maxWidth: 560 }}>
        <Story />
      </Card>
    ),
  ],
} satisfies Meta<typeof UploadSlot>;
export default meta;
type Story = StoryObj<typeof UploadSlot>;

export const Default: Story = { name: '默认' };
export const Filled: Story = { name: '已有文件', args: { defaultValue: storedFiles } };
export const Disabled: Story = {
  name: '不可用',
  args: { defaultValue: storedFiles, disabled: true },
};
export const ReadOnly: Story = {
  name: '只读，含损坏的图片',
  args: {
    readOnly: true,
    value: [...storedFiles, { id: 'broken', name: '现场照片.jpg', size: 1 }],
  },
};

export const Choose: Story = {
  name: '选择与拖入',
  async play({ args }) {
    const photo = fileOf('photo.JPG');
    await chooseFiles([photo]);
    await chooseFiles([photo]);
    const dataTransfer = new DataTransfer();
    for (const name of ['甲.pdf', '乙.docx']) dataTransfer.items.add(fileOf(name));
    screen
      .getByRole('button', { name: /点击上传/ })
      .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    const names = ['photo.JPG', 'photo.JPG', '甲.pdf', '乙.docx'];
    await waitFor(() =>
      expect(args.onValueChange).toHaveBeenLastCalledWith(
        names.map((name) => expect.objectContaining({ name })),
      ),
    );
  },
};

export const Uploading: Story = {
  name: '上传中',
  args: {
    upload(_file, { onProgress }) {
      onProgress(0.4);
      return never();
    },
  },
  async play() {
    await chooseFiles([fileOf('商业计划书.pdf'), fileOf('传错了.pdf')]);
    await press('取消上传 传错了.pdf');
    await expect(screen.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '40');
  },
};

const tried = new WeakSet<File>();

export const Retry: Story = {
  name: '失败后重试',
  args: {
    async upload(file) {
      if (tried.has(file)) return store(file);
      tried.add(file);
      throw new Error('网络连接失败，请检查网络后重试');
    },
  },
  async play({ args }) {
    await chooseFiles([fileOf('甲.pdf'), fileOf('乙.pdf')]);
    await press('重试 甲.pdf');
    await waitFor(() =>
      expect(args.onValueChange).toHaveBeenCalledWith([
        expect.objectContaining({ name: '甲.pdf' }),
      ]),
    );
    await shows(/网络连接失败/);
  },
};

export const Refused: Story = {
  name: '格式、大小与数量',
  args: { maxFiles: 3, defaultValue: storedFiles },
  async play({ args }) {
    await chooseFiles([
      fileOf('a.exe'),
      fileOf('b.pdf', 10 * 2 ** 20 + 1),
      fileOf('c.pdf'),
      fileOf('d.pdf'),
    ]);
    for (const text of [
      'a.exe：上传文件格式不正确',
      'b.pdf：文件大小不能超过10MB',
      'd.pdf：超出最大文件数量',
    ])
      await shows(text);
    await expect(args.upload).toHaveBeenCalledOnce();
  },
};

export const Images: Story = {
  name: '仅图片',
  args: { kind: 'image' },
  async play() {
    await chooseFiles([fileOf('a.webp'), fileOf('b.pdf')]);
    await shows('b.pdf：只能上传jpg、jpeg、png、webp格式的图片');
  },
};

export const Spreadsheet: Story = {
  name: '仅表格',
  args: { kind: 'spreadsheet' },
  async play() {
    await chooseFiles([fileOf('水费+电费.xlsx')]);
    await shows(/请避免文件名包含/);
  },
};

export const Preview: Story = {
  name: '预览',
  args: { defaultValue: storedFiles },
  async play() {
    await press('查看 营业执照.png');
    await expect(
      await (await dialog('营业执照.png')).findByRole('img', { name: '营业执照.png' }),
    ).toBeInTheDocument();
  },
};

export const Remove: Story = {
  name: '确认后移除',
  args: { defaultValue: storedFiles },
  async play({ args }) {
    await press('移除 营业执照.png');
    await answer('确定移除该文件？', '取消');
    await expect(args.onValueChange).not.toHaveBeenCalled();
    await press('移除 营业执照.png');
    await answer('确定移除该文件？');
    await gone('营业执照.png');
  },
};
