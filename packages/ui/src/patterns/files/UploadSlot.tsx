import {
  isImageName,
  TOO_MANY_FILES_MESSAGE,
  uploadProblem,
  uploadRules,
  type StoredFile,
  type UploadKind,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Muted, TightStack } from '../../foundation/primitives/layout.ts';
import { Progress } from '../../foundation/primitives/Progress.tsx';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import type { ResolveFile, UploadFile } from '../../foundation/theme/environment.ts';
import { useHoldsForm } from '../form/pendingUploads.ts';
import { DropZone } from './DropZone.tsx';
import { FileRow } from './FileRow.tsx';
import { shrinkPicture } from './shrinkPicture.ts';
import { Thumbnail } from './Thumbnail.tsx';
import { useFileList } from './useFileList.ts';
import { useUploads } from './useUploads.ts';

const FilePreview = onDemand(async () => (await import('./FilePreview.tsx')).FilePreview);

export interface UploadSlotProps {
  /** Which formats, size and count are allowed. @default 'attachment' */
  kind?: UploadKind;
  /** The stored files. One joins only when its upload has succeeded. @default uncontrolled */
  value?: StoredFile[];
  /** @default [] */
  defaultValue?: StoredFile[];
  /** After an upload or a removal. */
  onValueChange?(files: StoredFile[]): void;
  /** Stores one file, such as `api.files.upload`. Without it the slot only shows its files. */
  upload?: UploadFile;
  /** @default the provider's */
  resolveFile?: ResolveFile;
  /** @default 10, or 1 for a spreadsheet */
  maxFiles?: number;
  /** On a phone the button opens the rear camera, and a photo is shrunk. For `kind="image"`. @default false */
  camera?: boolean;
  /** Shows the files, with nothing to add or remove. @default false */
  readOnly?: boolean;
  /** @default false */
  disabled?: boolean;
  /** The id of its upload button. @default none */
  id?: string;
  /** The id of a hint or an error. @default none */
  'aria-describedby'?: string;
}

/** A place for files: choose or drop, watch the progress, retry, preview, and remove after asking. */
export function UploadSlot({
  kind = 'attachment',
  value,
  defaultValue = [],
  onValueChange,
  upload,
  resolveFile,
  maxFiles = uploadRules[kind].maxFiles,
  camera = false,
  readOnly = false,
  disabled = false,
  id,
  'aria-describedby': describedBy,
}: UploadSlotProps) {
  const { confirm } = useFeedback();
  const { files, newest, change } = useFileList(value, defaultValue, onValueChange);
  const [refusals, setRefusals] = useState<string[]>([]);
  const [previewed, setPreviewed] = useState<StoredFile>();
  const editable = upload !== undefined && !readOnly;

  async function send(...[chosen, options]: Parameters<UploadFile>) {
    const file = await shrinkPicture(chosen, kind, camera);
    if (options.signal.aborted) return undefined;
    const problem = uploadProblem(kind, file);
    if (!problem) return upload?.(file, options);
    setRefusals((all) => [...new Set([...all, `${chosen.name}：${problem}`])]);
    return undefined;
  }
  const { uploads, add, retry, cancel } = useUploads(send, (stored) =>
    change((all) => [...all, stored]),
  );
  useHoldsForm(uploads.length > 0);

  function take(chosen: File[]) {
    const accepted: File[] = [];
    const refused: string[] = [];
    for (const file of chosen) {
      const full = newest().length + uploads.length + accepted.length >= maxFiles;
      // A picture's size is judged once it has been shrunk.
      const size = isImageName(file.name) ? Math.min(file.size, 1) : file.size;
      const problem =
        uploadProblem(kind, { name: file.name, size }) ?? (full ? TOO_MANY_FILES_MESSAGE : null);
      if (problem) refused.push(`${file.name}：${problem}`);
      else accepted.push(file);
    }
    setRefusals([...new Set(refused)]);
    add(accepted);
  }

  async function remove(file: StoredFile) {
    if (!(await confirm({ message: '确定移除该文件？', detail: file.name, danger: true }))) return;
    setRefusals([]);
    change((all) => all.filter((other) => other.id !== file.id));
  }

  return (
    <TightStack>
      {editable && (
        <DropZone
          kind={kind}
          maxFiles={maxFiles}
          id={id}
          disabled={disabled}
          describedBy={describedBy}
          camera={camera}
          onFiles={take}
        />
      )}
      {refusals.length > 0 && (
        <Alert tone="warning">
          {refusals.map((refusal) => (
            <div key={refusal}>{refusal}</div>
          ))}
        </Alert>
      )}
      {!editable && files.length === 0 && <Muted>暂无文件</Muted>}
      {files.map((file) => (
        <FileRow
          key={file.id}
          name={file.name}
          size={file.size}
          picture={
            isImageName(file.name) ? (
              <Thumbnail file={file} size={40} resolveFile={resolveFile} />
            ) : undefined
          }
        >
          <Button
            variant="link"
            aria-label={`查看 ${file.name}`}
            onClick={() => setPreviewed(file)}
          >
            查看
          </Button>
          {editable && (
            <Button
              variant="link"
              danger
              disabled={disabled}
              aria-label={`移除 ${file.name}`}
              onClick={() => remove(file)}
            >
              移除
            </Button>
          )}
        </FileRow>
      ))}
      {uploads.map((item) => (
        <FileRow
          key={item.key}
          name={item.file.name}
          size={item.file.size}
          error={item.error}
          status={<Progress label={`正在上传 ${item.file.name}`} value={item.progress} />}
        >
          {item.error && (
            <Button
              variant="link"
              aria-label={`重试 ${item.file.name}`}
              onClick={() => void retry(item)}
            >
              重试
            </Button>
          )}
          <Button
            variant="link"
            aria-label={`取消上传 ${item.file.name}`}
            onClick={() => cancel(item.key)}
          >
            取消
          </Button>
        </FileRow>
      ))}
      {previewed && (
        <FilePreview
          file={previewed}
          resolveFile={resolveFile}
          onClose={() => setPreviewed(undefined)}
        />
      )}
    </TightStack>
  );
}
