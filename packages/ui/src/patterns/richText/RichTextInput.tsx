import { forwardRef } from 'react';
import { rootOf, withoutRoot, type RootProps } from '../../foundation/host/rootProps.ts';
import { useGroup } from '../../foundation/host/useGroup.ts';
import type { ControlProps } from '../../foundation/inputs/control.ts';
import { Skeleton } from '../../foundation/primitives/Skeleton.tsx';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../foundation/theme/environment.ts';
import { ScopedDiv } from '../../foundation/theme/scope.tsx';

export interface RichTextInputProps extends RootProps, ControlProps<string> {
  /** Stores a picture of more than 5,120 bytes, such as `api.files.upload`. @default the provider's */
  upload?: UploadFile;
}

const Editor = onDemand(async () => (await import('./RichTextEditor.tsx')).RichTextEditor, {
  placeholder: () => <Skeleton lines={3} />,
});

/** Edits HTML; an empty document is `''`. The editor's code loads when it is first shown. */
export const RichTextInput = forwardRef<HTMLDivElement, RichTextInputProps>(
  function RichTextInput(props, ref) {
    const group = useGroup(ref, undefined, '[contenteditable="true"]');
    return (
      <ScopedDiv {...rootOf(props)} ref={group.ref}>
        <Editor {...withoutRoot(props)} />
      </ScopedDiv>
    );
  },
);
