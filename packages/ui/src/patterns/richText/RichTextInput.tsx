import type { ControlProps } from '../../foundation/inputs/control.ts';
import { Skeleton } from '../../foundation/primitives/Skeleton.tsx';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../foundation/theme/environment.ts';

export interface RichTextInputProps extends ControlProps<string> {
  /** Stores a picture of more than 5,120 bytes, such as `api.files.upload`. @default the provider's */
  upload?: UploadFile;
}

const Editor = onDemand(async () => (await import('./RichTextEditor.tsx')).RichTextEditor, {
  placeholder: () => <Skeleton lines={3} />,
});

/** Edits HTML; an empty document is `''`. The editor's code loads when it is first shown. */
export const RichTextInput = (props: RichTextInputProps) => <Editor {...props} />;
