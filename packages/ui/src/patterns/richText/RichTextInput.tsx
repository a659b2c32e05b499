import { lazy, Suspense } from 'react';
import type { ControlProps } from '../../foundation/inputs/control.ts';
import { Skeleton } from '../../foundation/primitives/Skeleton.tsx';
import type { UploadFile } from '../../foundation/theme/environment.ts';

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
