import { MAX_PAGE_SIZE, type BatchOutcome } from '@biopark/domain/internal';
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../foundation/feedback/failure.ts';
import { Dialog } from '../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Stack } from '../../foundation/primitives/layout.ts';
import { Progress } from '../../foundation/primitives/Progress.tsx';
import { useStable } from '../../foundation/state/useStable.ts';
import { useWording, Worded } from '../../foundation/theme/wording.tsx';
import type { Column, SelectedRow } from './listTypes.ts';
import { partsOf } from './partsOf.ts';
import { PlainTable } from './PlainTable.tsx';
import type { BulkJob } from './useBulk.tsx';

interface BulkDialogProps {
  job: BulkJob;
  send(job: BulkJob, rows: SelectedRow[], onKey: (key?: string) => void): Promise<BatchOutcome>;
  onSequel(job: BulkJob): void;
  onClose(): void;
}

const columns: Column<BatchOutcome['skipped'][number]>[] = [
  { id: 'label', header: '记录', kind: 'prose', cell: (row) => row.label },
  { id: 'reason', header: '原因', kind: 'prose', cell: (row) => <Worded>{row.reason}</Worded> },
];

/** Works through a job, and ends with each refused row and its cause. */
export function BulkDialog({ job, send, onSequel, onClose }: BulkDialogProps) {
  const say = useWording();
  const { rows } = job;
  const verb = say(job.verb);
  const [{ done, skipped }, setOutcome] = useState<BatchOutcome>({ done: [], skipped: [] });
  const [halt, setHalt] = useState<{ cause?: string }>();
  const run = useRef<{ parts: SelectedRow[][]; busy?: boolean; stopped?: boolean }>({
    parts: partsOf(rows, job.kind, job.size ?? MAX_PAGE_SIZE),
  });

  const work = useStable(async () => {
    const state = run.current;
    state.stopped = false;
    if (state.busy) return;
    state.busy = true;
    setHalt(undefined);
    let cause: string | undefined;
    try {
      for (let [part] = state.parts; part && !state.stopped; [part] = state.parts) {
        const sent = part;
        const outcome = await send(
          job,
          sent,
          (key) => (state.parts[0] = sent.map((row) => ({ ...row, attempt: key }))),
        );
        const named = outcome.skipped.map((skip) => ({
          ...skip,
          label: sent.find(({ id }) => id === skip.id)?.label ?? skip.label,
        }));
        setOutcome((old) => ({
          done: [...old.done, ...outcome.done],
          skipped: [...old.skipped, ...named],
        }));
        state.parts.shift();
      }
    } catch (error) {
      cause = messageOf(error);
    }
    state.busy = false;
    setHalt({ cause });
  });
  const stop = () => void (run.current.stopped = true);
  useEffect(() => {
    const state = run.current;
    void work();
    return () => void (state.stopped = true);
  }, [work]);

  const left = Math.max(0, rows.length - done.length - skipped.length);
  const sequel = job.sequel?.({ done, skipped });
  const footer = halt ? (
    <>
      {sequel && <Button onClick={() => onSequel(sequel.job)}>{sequel.label}</Button>}
      <Button variant={left > 0 ? 'default' : 'primary'} autoFocus onClick={onClose}>
        知道了
      </Button>
      {left > 0 && (
        <Button variant="primary" onClick={() => void work()}>
          继续
        </Button>
      )}
    </>
  ) : (
    <Button onClick={stop}>停止</Button>
  );
  const tally = [
    say('已{verb} {count} 项', { verb, count: done.length }),
    skipped.length > 0 && say('{count} 项未{verb}', { verb, count: skipped.length }),
    left > 0 && say('还有 {count} 项', { count: left }),
  ];
  return (
    <Dialog
      title={say('批量{verb}', { verb })}
      size={skipped.length > 0 ? 'large' : 'small'}
      printable={halt && skipped.length > 0}
      footer={footer}
      onClose={halt && onClose}
    >
      <Stack>
        {!halt && <Progress label={say('正在{verb}', { verb })} value={1 - left / rows.length} />}
        <Alert
          tone={
            halt?.cause
              ? 'danger'
              : skipped.length > 0
                ? 'warning'
                : halt && left === 0
                  ? 'success'
                  : 'info'
          }
        >
          {tally.filter(Boolean).join(say('，'))}
          {halt?.cause &&
            say('。已中断：{cause}。继续不会重复{verb}', { verb, cause: say(halt.cause) })}
        </Alert>
        {halt && skipped.length > 0 && (
          <PlainTable label={say('未{verb}的记录', { verb })} columns={columns} rows={skipped} />
        )}
      </Stack>
    </Dialog>
  );
}
