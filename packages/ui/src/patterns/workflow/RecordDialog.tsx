import type { ReactNode } from 'react';
import { Dialog } from '../../foundation/overlays/Dialog.tsx';
import { Skeleton } from '../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../foundation/state/useLoad.ts';

export interface RecordDialogProps<Detail> {
  title: string;
  load(signal: AbortSignal): Promise<Detail>;
  render(detail: Detail): ReactNode;
  /** What may be done with the record as it was just loaded. */
  actions(detail: Detail): ReactNode;
  onClose(): void;
}

/** A read-only dialog that fetches its record when it opens. */
export function RecordDialog<Detail>({
  title,
  load,
  render,
  actions,
  onClose,
}: RecordDialogProps<Detail>) {
  const { data, error, reload } = useLoad('', load);
  return (
    <Dialog
      title={title}
      size="large"
      printable={Boolean(data)}
      footer={data && actions(data)}
      onClose={onClose}
    >
      {error ? (
        <FailureView error={error} onRetry={reload} />
      ) : data ? (
        render(data)
      ) : (
        <Skeleton lines={8} />
      )}
    </Dialog>
  );
}
