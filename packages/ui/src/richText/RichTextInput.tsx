import { lazy, Suspense } from 'react';
import type { UploadFile } from '../files/useUploads.ts';
import type { ControlProps } from '../inputs/control.ts';
import { Skeleton } from '../primitives/Skeleton.tsx';

export interface RichTextInputProps extends ControlProps<string> {
  /** Stores a picture of more than 5,120 bytes, such as `api.files.upload`. @default the provider's */
  upload?: UploadFile;
}

const Editor = lazy(async () => ({
  default: (await import('./RichTextEditor.tsx')).RichTextEditor,
}));

/** Edits HTML; an empty document is `''`. The editor's code loads when it is first shown. */
export const RichTextInput = (props: RichTextInputProps) => (
  <Suspense fallback={<Skeleton lines={3} />}>
    <Editor {...props} />
  </Suspense>
);
