import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor } from 'storybook/test';
import { BioparkProvider } from '../../foundation/theme/BioparkProvider.tsx';
import type { ThemeName } from '../../foundation/theme/tokens.ts';
import { fileOf, resolveFile } from '../../testing/fixtures.ts';
import { Held } from '../../testing/Held.tsx';
import { press, shows } from '../../testing/play.ts';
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

const upload = async ({ name, size }: File) => ({ id: `stored-${size}`, name, size });

const editAndShow: Story['render'] = (_args, { globals }) => (
  <BioparkProvider theme={globals.theme as ThemeName} resolveFile={resolveFile}>
    <Held initial="">
      {(control) => (
        <>
          <RichTextInput {...control} aria-label="详情" upload={upload} />
          <section aria-label="效果">
            <RichText html={control.value} />
          </section>
        </>
      )}
    </Held>
  </BioparkProvider>
);

/** A small picture, padded to a size. */
async function pictureOf(size: number) {
  const canvas = new OffscreenCanvas(40, 20);
  canvas.getContext('2d')?.fillRect(0, 0, 40, 20);
  const png = await canvas.convertToBlob();
  return new File([png, new Uint8Array(size - png.size)], `${size}.png`, { type: png.type });
}

async function tagOf(size: number) {
  const bytes = new Uint8Array(await (await pictureOf(size)).arrayBuffer());
  return `<img src="data:image/png;base64,${btoa(String.fromCharCode(...bytes))}" alt="图">`;
}

async function paste(html: string, file?: File) {
  const editor = await screen.findByRole('textbox', { name: '详情' }, { timeout: 15_000 });
  editor.focus();
  const clipboardData = new DataTransfer();
  if (html) clipboardData.setData('text/html', html);
  if (file) clipboardData.items.add(file);
  editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
}

const result = () => screen.getByRole('region', { name: '效果' });

const showsPictures = (...kinds: string[]) =>
  waitFor(() =>
    expect(
      Array.from(result().querySelectorAll('img'), ({ dataset, naturalWidth }) =>
        naturalWidth > 0 ? (dataset.file ?? 'inline') : 'broken',
      ),
    ).toEqual(kinds),
  );

export const PastedPictures: Story = {
  name: '粘贴图文：小图内嵌，大图上传',
  render: editAndShow,
  async play() {
    await paste(`<p>甲${await tagOf(5120)}乙${await tagOf(5121)}</p>`, await pictureOf(9000));
    await showsPictures('inline', 'stored-5121');
    await paste('', await pictureOf(131_000));
    await showsPictures('inline', 'stored-5121', 'stored-131000');
    await expect(result()).toHaveTextContent('甲乙');
  },
};

export const UnreachablePicture: Story = {
  name: '无法获取的图片',
  render: editAndShow,
  async play() {
    await paste('<p>正文<img src="file:///C:/Temp/clip_image001.png"></p>', fileOf('a.png'));
    await shows(/1 张图片未能插入.*clip_image001\.png/);
    await press('移除 clip_image001.png');
    await waitFor(() => expect(screen.queryByRole('alert')).toBeNull());
    await showsPictures();
    await paste('<p><img src="file:///C:/Temp/厂房.png"></p>');
    await shows(/图片“厂房.png”：无法获取/);
  },
};

export const InsertedPictures: Story = {
  name: '插入图片后继续输入',
  render: editAndShow,
  async play({ canvasElement }) {
    await paste('<p>甲</p>');
    const picker = canvasElement.querySelector('input') as HTMLInputElement;
    await userEvent.upload(picker, await pictureOf(1000));
    await showsPictures('inline');
    await userEvent.upload(picker, await pictureOf(6000));
    await showsPictures('inline', 'stored-6000');
    await paste('<p>乙</p>');
    await waitFor(() => expect(result()).toHaveTextContent('甲乙'));
    await showsPictures('inline', 'stored-6000');
  },
};

export const PastedTable: Story = {
  name: '粘贴表格',
  render: editAndShow,
  async play() {
    await paste(
      '<table><tr><th colspan="2">菌落</th></tr><tr><td>上限</td><td>10<sup>6</sup></td></tr></table>',
    );
    await waitFor(() => expect(result().querySelectorAll('td')).toHaveLength(2));
    await expect(result().querySelector('th')).toHaveAttribute('colspan', '2');
    await expect(result().querySelector('td sup')).toHaveTextContent('6');
  },
};
