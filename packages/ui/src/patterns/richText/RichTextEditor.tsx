import { EditorContent, useEditor } from '@tiptap/react';
import { useEffect, useMemo } from 'react';
import { styled } from 'styled-components';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { useEnvironment } from '../../foundation/theme/environment.ts';
import { token } from '../../foundation/theme/tokens.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { EditorToolbar } from './EditorToolbar.tsx';
import { extensions } from './extensions.ts';
import { failedPictures } from './pictureNode.ts';
import { PictureStoreContext } from './PictureView.tsx';
import { prose } from './prose.ts';
import type { RichTextInputProps } from './RichTextInput.tsx';

const Frame = styled.div`
  min-width: 0;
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
    display: flex;
    flex-wrap: wrap;
    align-items: center;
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
  [data-picture='selected'] > * {
    outline: 2px solid ${token.accent};
  }
  .selectedCell {
    background: ${token.accentSoft};
  }
`;

export function RichTextEditor({
  value,
  onValueChange,
  onBlur,
  disabled,
  upload: ownUpload,
  name: _name,
  ...attributes
}: RichTextInputProps) {
  const { resolveFile, uploadFile } = useEnvironment();
  const upload = ownUpload ?? uploadFile;
  const store = useMemo(() => ({ upload, resolveFile }), [upload, resolveFile]);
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

  const say = useWording();
  const failed = failedPictures(editor.state.doc);
  return (
    <Frame data-invalid={attributes['aria-invalid'] || undefined}>
      <EditorToolbar editor={editor} disabled={disabled} />
      {failed.length > 0 && (
        <Alert tone="danger">
          {say('{count} 张图片未能插入，处理后才能保存：{names}', {
            count: failed.length,
            names: failed.map((name) => say(name)).join(say('、')),
          })}
        </Alert>
      )}
      <PictureStoreContext.Provider value={store}>
        <EditorContent editor={editor} />
      </PictureStoreContext.Provider>
    </Frame>
  );
}
