import {
  isImageName,
  TOO_MANY_FILES_MESSAGE,
  uploadProblem,
  uploadRules,
  type StoredFile,
  type UploadKind,
} from '@biopark/domain/internal';
import { forwardRef, useState } from 'react';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { rootOf, type RootProps } from '../../foundation/host/rootProps.ts';
import { useGroup } from '../../foundation/host/useGroup.ts';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Muted, TightStack } from '../../foundation/primitives/layout.ts';
import { Progress } from '../../foundation/primitives/Progress.tsx';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import type { ResolveFile, UploadFile } from '../../foundation/theme/environment.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { useHoldsForm } from '../form/pendingUploads.ts';
import { DropZone } from './DropZone.tsx';
import { FileRow } from './FileRow.tsx';
import { shrinkPicture } from './shrinkPicture.ts';
import { slotRule } from './slotRule.ts';
import { Thumbnail } from './Thumbnail.tsx';
import { useFileList } from './useFileList.ts';
import { useHostForm } from './useHostForm.ts';
import { useUploads } from './useUploads.ts';

const FilePreview = onDemand(async () => (await import('./FilePreview.tsx')).FilePreview);

export interface UploadSlotProps extends RootProps {
  /** Which formats, size and count are allowed. @default 'attachment' */
  kind?: UploadKind;
  /** The allowed extensions, with or without the dot, in any case: `['pdf', '.DWG']`. @default the kind's */
  accept?: readonly string[];
  /** The largest file, in bytes. @default 10 MB, or 100 MB for a spreadsheet */
  maxBytes?: number;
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
  /** Marks it as faulty. @default false */
  'aria-invalid'?: boolean;
  /** Called when the focus leaves it. */
  onBlur?(): void;
  /** True while a chosen file is not in `value`: it is on its way, or has failed and awaits 重试 or 取消. */
  onBusyChange?(busy: boolean): void;
}

/** A place for files: choose or drop, watch the progress, retry, preview, and remove after asking. */
export const UploadSlot = forwardRef<HTMLDivElement, UploadSlotProps>(function UploadSlot(
  {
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
    accept,
    maxBytes,
    onBusyChange,
    onBlur,
    'aria-invalid': invalid,
    ...root
  },
  ref,
) {
  const say = useWording();
  const group = useGroup(ref, onBlur);
  const rule = slotRule(say, kind, accept, maxBytes);
  const { confirm } = useFeedback();
  const { files, newest, change } = useFileList(value, defaultValue, onValueChange, dropUnfinished);
  const [refusals, setRefusals] = useState<string[]>([]);
  const [previewed, setPreviewed] = useState<StoredFile>();
  const editable = upload !== undefined && !readOnly;

  const refusalOf = ({ name }: File, problem: string) =>
    say('{name}：{problem}', { name, problem: say(problem) });

  async function send(...[chosen, options]: Parameters<UploadFile>) {
    const file = await shrinkPicture(chosen, kind, camera, rule);
    if (options.signal.aborted) return undefined;
    const problem = uploadProblem(kind, file, rule);
    if (!problem) return upload?.(file, options);
    setRefusals((all) => [...new Set([...all, refusalOf(chosen, problem)])]);
    return undefined;
  }
  const { uploads, add, retry, cancel, cancelAll } = useUploads(send, (stored) =>
    change((all) => [...all, stored]),
  );
  useHoldsForm(uploads.length > 0);
  useHostForm(group.ref, uploads.length > 0, onBusyChange, () => {
    dropUnfinished();
    if (value === undefined) change(() => defaultValue);
  });

  function dropUnfinished() {
    cancelAll();
    setRefusals([]);
  }

  function take(chosen: File[]) {
    const accepted: File[] = [];
    const refused: string[] = [];
    for (const file of chosen) {
      const full = newest().length + uploads.length + accepted.length >= maxFiles;
      // A picture's size is judged once it has been shrunk.
      const size = isImageName(file.name) ? Math.min(file.size, 1) : file.size;
      const problem =
        uploadProblem(kind, { name: file.name, size }, rule) ??
        (full ? TOO_MANY_FILES_MESSAGE : null);
      if (problem) refused.push(refusalOf(file, problem));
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
    <TightStack {...rootOf(root)} {...group}>
      {editable && (
        <DropZone
          kind={kind}
          rule={rule}
          invalid={invalid}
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
      {!editable && files.length === 0 && <Muted>{say('暂无文件')}</Muted>}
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
            aria-label={say('查看 {name}', { name: file.name })}
            onClick={() => setPreviewed(file)}
          >
            查看
          </Button>
          {editable && (
            <Button
              variant="link"
              danger
              disabled={disabled}
              aria-label={say('移除 {name}', { name: file.name })}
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
          status={
            <Progress
              label={say('正在上传 {name}', { name: item.file.name })}
              value={item.progress}
            />
          }
        >
          {item.error && (
            <Button
              variant="link"
              aria-label={say('重试 {name}', { name: item.file.name })}
              onClick={() => void retry(item)}
            >
              重试
            </Button>
          )}
          <Button
            variant="link"
            aria-label={say('取消上传 {name}', { name: item.file.name })}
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
});
