import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { Card } from '../../foundation/primitives/layout.ts';
import { fileOf, never, resolveFile, storedFiles } from '../../testing/fixtures.ts';
import { answer, chooseFiles, dialog, gone, press, shows } from '../../testing/play.ts';
import { Thumbnail } from './Thumbnail.tsx';
import { UploadSlot, type UploadSlotProps } from './UploadSlot.tsx';

let stored = 0;
const store = async ({ name, size }: File) => ({ id: `file-${stored++}`, name, size });

const meta = {
  title: '业务组件/核心组件/UploadSlot 上传位',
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

const endings = new Map<string, () => void>();
const answers: (() => void)[] = [];

async function end(name: string) {
  await waitFor(() => expect(endings.has(name)).toBe(true));
  endings.get(name)?.();
  endings.delete(name);
  await waitFor(() => expect(screen.queryByLabelText(`取消上传 ${name}`)).toBeNull());
}

/** Takes each change only when the story lets it. */
function SlowHost({ onValueChange, ...props }: UploadSlotProps) {
  const [files, setFiles] = useState(storedFiles.slice(0, 1));
  return (
    <>
      <UploadSlot
        {...props}
        value={files.map((file) => ({ ...file }))}
        upload={(file) => new Promise((done) => endings.set(file.name, () => done(store(file))))}
        onValueChange={(next) => {
          onValueChange?.(next);
          answers.push(() => setFiles(next));
        }}
      />
      <button onClick={() => answers.shift()?.()}>接收一次</button>
      <button onClick={() => setFiles([])}>重置</button>
    </>
  );
}

export const LateValue: Story = {
  name: '宿主迟迟不回传，文件也不丢失',
  render: (args) => <SlowHost {...args} />,
  async play({ args }) {
    const sent = (...names: string[]) =>
      expect(args.onValueChange).toHaveBeenLastCalledWith(
        names.map((name) => expect.objectContaining({ name })),
      );
    await chooseFiles(['甲.pdf', '乙.pdf', '丙.pdf', '丁.pdf'].map((name) => fileOf(name)));
    await end('丙.pdf');
    await end('甲.pdf');
    await sent('营业执照.png', '丙.pdf', '甲.pdf');
    await press('接收一次');
    await press('移除 营业执照.png');
    await answer('确定移除该文件？');
    await end('乙.pdf');
    await sent('丙.pdf', '甲.pdf', '乙.pdf');
    while (answers.length > 0) await press('接收一次');
    await press('重置');
    await end('丁.pdf');
    await gone('丁.pdf');
    await chooseFiles([fileOf('戊.pdf')]);
    await end('戊.pdf');
    await sent('戊.pdf');
    await press('接收一次');
  },
};

/** A landscape JPEG of some megabytes, whose EXIF data says that the camera was held upright. */
async function uprightPhoto(megabytes: number) {
  const canvas = new OffscreenCanvas(2800, 2100);
  canvas.getContext('2d')?.fillRect(0, 0, 1400, 2100);
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg' });
  const exif =
    'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000';
  const marker = Uint8Array.from(exif.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const padding = new Uint8Array(megabytes * 2 ** 20);
  return new File([jpeg.slice(0, 2), marker, jpeg.slice(2), padding], 'IMG_0001.JPG');
}

const received: File[] = [];
const receive = (file: File) => (received.push(file), store(file));
const nextReceived = () =>
  waitFor(() => received.shift() ?? Promise.reject(new Error('none')), { timeout: 15_000 });

export const CameraPhoto: Story = {
  name: '照片缩小后上传，方向不变',
  args: { kind: 'image', camera: true, upload: receive },
  async play() {
    for (const megabytes of [5, 12]) {
      await chooseFiles([await uprightPhoto(megabytes)]);
      const photo = await nextReceived();
      const { width, height } = await createImageBitmap(photo);
      await expect(photo.size).toBeLessThan(2 ** 20);
      await expect([photo.name, Math.round(width / 10), Math.round(height / 10)]).toEqual([
        'IMG_0001.JPG',
        150,
        200,
      ]);
    }
  },
};

export const Scan: Story = {
  name: '附件中的图片只在超限时缩小',
  args: { upload: receive },
  async play() {
    const scan = await uprightPhoto(5);
    await chooseFiles([scan]);
    await expect((await nextReceived()).size).toBe(scan.size);
    await chooseFiles([await uprightPhoto(12), fileOf('损坏.jpg', 11 * 2 ** 20)]);
    await expect((await createImageBitmap(await nextReceived())).height).toBe(2800);
    await shows('损坏.jpg：文件大小不能超过10MB');
  },
};

const notes: Record<string, BlobPart> = {
  'UTF-8': '园区',
  GBK: new Uint8Array([0xd4, 0xb0, 0xc7, 0xf8]),
  'UTF-16': new Uint8Array([0xff, 0xfe, 0xed, 0x56, 0x3a, 0x53]),
};

export const TextFiles: Story = {
  name: '查看各种编码的文本',
  args: {
    value: Object.keys(notes).map((id) => ({ id, name: `${id}.txt`, size: 6 })),
    resolveFile: async (id) => new Blob([notes[id] ?? ''], { type: 'text/plain' }),
  },
  async play() {
    for (const id of Object.keys(notes)) {
      await press(`查看 ${id}.txt`);
      const preview = await dialog(`${id}.txt`);
      await shows('园区', preview);
      await press('关闭', preview);
      await gone('园区');
    }
  },
};
