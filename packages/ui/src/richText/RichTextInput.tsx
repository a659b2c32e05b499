import { lazy, Suspense } from 'react';
import type { ControlProps } from '../inputs/control.ts';
import { Skeleton } from '../primitives/Skeleton.tsx';

const Editor = lazy(async () => ({
  default: (await import('./RichTextEditor.tsx')).RichTextEditor,
}));

/** Edits HTML; an empty document is `''`. The editor's code loads when it is first shown. */
export const RichTextInput = (props: ControlProps<string>) => (
  <Suspense fallback={<Skeleton lines={3} />}>
    <Editor {...props} />
  </Suspense>
);
