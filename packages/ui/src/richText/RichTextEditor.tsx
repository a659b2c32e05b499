import { uploadProblem } from '@biopark/domain';
import { Image } from '@tiptap/extension-image';
import { EditorContent, useEditor, type ChainedCommands } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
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
import { useEffect, useRef, type ChangeEvent } from 'react';
import { styled } from 'styled-components';
import { useFeedback } from '../feedback/feedback.ts';
import type { ControlProps } from '../inputs/control.ts';
import { Button } from '../primitives/Button.tsx';
import { token } from '../theme/tokens.ts';
import { prose } from './prose.ts';

const MAX_INLINE_BYTES = 5120;

const extensions = [
  StarterKit.configure({
    code: false,
    codeBlock: false,
    heading: { levels: [2, 3] },
    link: { openOnClick: false },
  }),
  Image.configure({ allowBase64: true }),
];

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

const Frame = styled.div`
  border: 1px solid ${token.borderStrong};
  border-radius: ${token.radius};
  background: ${token.surface};
  &:focus-within {
    border-color: ${token.accent};
  }
  &[data-invalid] {
    border-color: ${token.danger};
  }
  > [role='group'] {
    padding: 2px;
    border-bottom: 1px solid ${token.border};
    [aria-pressed='true'] {
      background: ${token.accentSoft};
      color: ${token.accent};
    }
  }
  [role='textbox'] {
    ${prose}
    min-height: 120px;
    padding: 8px 10px;
    outline: none;
    white-space: pre-wrap;
  }
`;

export function RichTextEditor({
  value,
  onValueChange,
  onBlur,
  disabled,
  name: _name,
  ...attributes
}: ControlProps<string>) {
  const { toast } = useFeedback();
  const picker = useRef<HTMLInputElement>(null);
  const given = Object.entries(attributes).flatMap(([name, text]) =>
    text === undefined ? [] : [[name, String(text)]],
  );
  const editor = useEditor({
    extensions,
    content: value,
    editable: !disabled,
    injectCSS: false,
    shouldRerenderOnTransaction: true,
    editorProps: {
      attributes: { role: 'textbox', 'aria-multiline': 'true', ...Object.fromEntries(given) },
    },
    onUpdate: ({ editor: changed }) => onValueChange(changed.isEmpty ? '' : changed.getHTML()),
    onBlur: () => onBlur?.(),
  });

  useEffect(() => {
    if (
      !editor.isDestroyed &&
      !editor.isFocused &&
      value !== (editor.isEmpty ? '' : editor.getHTML())
    )
      editor.commands.setContent(value, { emitUpdate: false });
  }, [editor, value]);

  function insertPicture({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    target.value = '';
    if (!file) return;
    const problem =
      uploadProblem('image', file) ??
      (file.size > MAX_INLINE_BYTES ? '正文图片不能超过5KB，较大的图片请作为附件上传' : null);
    if (problem) return toast(problem, { tone: 'warning' });
    const reader = new FileReader();
    reader.addEventListener('load', () =>
      editor
        .chain()
        .focus()
        .setImage({ src: String(reader.result), alt: file.name })
        .run(),
    );
    reader.readAsDataURL(file);
  }

  return (
    <Frame data-invalid={attributes['aria-invalid'] || undefined}>
      <div role="group" aria-label="文字格式">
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
          type="file"
          accept="image/png,image/jpeg,image/webp"
          onChange={insertPicture}
        />
      </div>
      <EditorContent editor={editor} />
    </Frame>
  );
}
