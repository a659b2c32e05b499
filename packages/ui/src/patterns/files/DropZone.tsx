import { uploadRules, type UploadKind, type UploadRule } from '@biopark/domain/internal';
import { Camera, CloudUpload } from 'lucide-react';
import { useRef, useState, type ChangeEvent, type DragEvent } from 'react';
import { styled } from 'styled-components';
import { plainButton } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { hintOf } from './slotRule.ts';

interface DropZoneProps {
  kind: UploadKind;
  /** Replaces the kind's rule. */
  rule?: UploadRule;
  invalid?: boolean;
  maxFiles: number;
  id?: string;
  disabled?: boolean;
  describedBy?: string;
  camera?: boolean;
  onFiles(files: File[]): void;
}

const Zone = styled.button`
  ${plainButton}
  display: grid;
  justify-items: center;
  gap: 2px;
  width: 100%;
  padding: var(--zone-padding, 16px);
  border: 1px dashed ${token.borderStrong};
  border-radius: ${token.radiusLarge};
  background: ${token.surfaceMuted};
  > * {
    pointer-events: none;
  }
  svg,
  b {
    color: ${token.accent};
    font-weight: 500;
  }
  small {
    color: ${token.textMuted};
    font-size: 12px;
  }
  &:hover,
  &[data-over] {
    border-color: ${token.accent};
    background: ${token.accentSoft};
  }
  &[aria-invalid] {
    border-color: ${token.danger};
  }
  &:disabled {
    opacity: 0.5;
    pointer-events: none;
  }
`;

/** Takes files by click, keyboard or drop. Checking them is the caller's job. */
export function DropZone(props: DropZoneProps) {
  const { kind, maxFiles, id, disabled, describedBy, camera, onFiles } = props;
  const say = useWording();
  const { rule = uploadRules[kind], invalid } = props;
  const Icon = camera ? Camera : CloudUpload;
  const input = useRef<HTMLInputElement>(null);
  const [over, setOver] = useState(false);

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const files = [...(target.files ?? [])];
    // Emptied, or choosing the same file again would fire no event.
    target.value = '';
    if (files.length > 0) onFiles(files);
  }

  function drag(event: DragEvent) {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop' && event.dataTransfer.files.length > 0)
      onFiles([...event.dataTransfer.files]);
  }

  return (
    <>
      <Zone
        id={id}
        type="button"
        disabled={disabled}
        aria-describedby={describedBy}
        aria-invalid={invalid || undefined}
        data-over={over || undefined}
        onClick={() => input.current?.click()}
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
      >
        <Icon size={28} strokeWidth={1.6} />
        {camera ? (
          <b>{say('点击拍照')}</b>
        ) : (
          <span>
            {say('将文件拖到此处，或')}
            <b>{say('点击上传')}</b>
          </span>
        )}
        <small>{hintOf(say, rule, maxFiles)}</small>
      </Zone>
      <input
        ref={input}
        hidden
        // antd's Form gives every file input a display, which outranks the attribute.
        style={{ display: 'none' }}
        type="file"
        aria-label={say('选择文件')}
        disabled={disabled}
        multiple={maxFiles > 1}
        // A phone offers its camera for media types, not for extensions.
        accept={
          camera
            ? 'image/jpeg,image/png,image/webp'
            : rule.extensions.map((extension) => `.${extension}`).join()
        }
        capture={camera ? 'environment' : undefined}
        onChange={choose}
      />
    </>
  );
}
