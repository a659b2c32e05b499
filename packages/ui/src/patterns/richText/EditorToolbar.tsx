import type { ChainedCommands, Editor } from '@tiptap/react';
import {
  Bold,
  Heading,
  ImagePlus,
  Italic,
  List,
  ListOrdered,
  Quote,
  Underline,
} from 'lucide-react';
import { useRef, type ChangeEvent } from 'react';
import { Button } from '../../foundation/primitives/Button.tsx';
import { useWording } from '../../foundation/theme/wording.tsx';
import { insertPictures } from './pictureNode.ts';

const marks = [
  {
    name: 'heading',
    label: '小标题',
    icon: <Heading />,
    toggle: (chain: ChainedCommands) => chain.toggleHeading({ level: 3 }),
  },
  {
    name: 'bold',
    label: '加粗',
    icon: <Bold />,
    toggle: (chain: ChainedCommands) => chain.toggleBold(),
  },
  {
    name: 'italic',
    label: '斜体',
    icon: <Italic />,
    toggle: (chain: ChainedCommands) => chain.toggleItalic(),
  },
  {
    name: 'underline',
    label: '下划线',
    icon: <Underline />,
    toggle: (chain: ChainedCommands) => chain.toggleUnderline(),
  },
  {
    name: 'bulletList',
    label: '无序列表',
    icon: <List />,
    toggle: (chain: ChainedCommands) => chain.toggleBulletList(),
  },
  {
    name: 'orderedList',
    label: '有序列表',
    icon: <ListOrdered />,
    toggle: (chain: ChainedCommands) => chain.toggleOrderedList(),
  },
  {
    name: 'blockquote',
    label: '引用',
    icon: <Quote />,
    toggle: (chain: ChainedCommands) => chain.toggleBlockquote(),
  },
];

const tableSteps = [
  ['加一行', 'addRowAfter'],
  ['加一列', 'addColumnAfter'],
  ['删除行', 'deleteRow'],
  ['删除列', 'deleteColumn'],
  ['删除表格', 'deleteTable'],
] as const;

export function EditorToolbar({ editor, disabled }: { editor: Editor; disabled?: boolean }) {
  const say = useWording();
  const picker = useRef<HTMLInputElement>(null);

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const files = [...(target.files ?? [])];
    target.value = '';
    if (files.length > 0) insertPictures(editor, files);
  }

  return (
    <div role="group" aria-label={say('文字格式')}>
      {marks.map(({ name, label, icon, toggle }) => (
        <Button
          key={name}
          variant="quiet"
          aria-label={label}
          aria-pressed={editor.isActive(name)}
          icon={icon}
          disabled={disabled}
          onClick={() => toggle(editor.chain().focus()).run()}
        />
      ))}
      <Button
        variant="quiet"
        aria-label="插入图片"
        icon={<ImagePlus />}
        disabled={disabled}
        onClick={() => picker.current?.click()}
      />
      <input
        ref={picker}
        hidden
        // antd's Form gives every file input a display, which outranks the attribute.
        style={{ display: 'none' }}
        type="file"
        accept="image/png,image/jpeg,image/webp"
        multiple
        onChange={choose}
      />
      {editor.isActive('table') &&
        tableSteps.map(([label, step]) => (
          <Button
            key={label}
            variant="quiet"
            disabled={disabled}
            onClick={() => editor.chain().focus()[step]().run()}
          >
            {label}
          </Button>
        ))}
    </div>
  );
}
