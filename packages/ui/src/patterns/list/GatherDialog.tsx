import type { Page } from '@biopark/domain/internal';
import { useState } from 'react';
import { Dialog } from '../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Progress } from '../../foundation/primitives/Progress.tsx';
import { FailureView } from '../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../foundation/state/useLoad.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { allRows } from './allRows.ts';
import type { Identified, ListQuery } from './listTypes.ts';
import type { ListController } from './useListController.ts';

export interface GatherDialogProps<Row extends Identified, Query extends ListQuery> {
  list: ListController<Page<Row>, Query>;
  /** Such as 选择. */
  verb: string;
  most: number;
  onRows(rows: Row[]): void;
  onClose(): void;
}

/** Fetches all of a list's rows, for as long as the user lets it. */
export function GatherDialog({
  list,
  verb,
  most,
  onRows,
  onClose,
}: GatherDialogProps<Identified, ListQuery>) {
  const say = useWording();
  const [done, setDone] = useState(0);
  const tooMany = list.loadPage && (list.page?.total ?? 0) > most;
  const { error, reload } = useLoad('', async (signal) => {
    if (tooMany) return;
    const rows = await allRows(list, signal, setDone);
    if (!signal.aborted) onRows(rows);
  });
  return (
    <Dialog
      title={say('{verb}全部 {total} 条', { verb: say(verb), total: list.page?.total ?? 0 })}
      size="small"
      footer={<Button onClick={onClose}>取消</Button>}
      onClose={onClose}
    >
      {tooMany ? (
        <Alert tone="warning">
          {say('一次最多{verb} {most} 条，请先用筛选条件缩小范围', { verb: say(verb), most })}
        </Alert>
      ) : error ? (
        <FailureView error={error} onRetry={reload} />
      ) : (
        <Progress label={say('正在读取')} value={done} />
      )}
    </Dialog>
  );
}
