import {
  BILL_PERIOD_KEYS,
  billPeriodKeyLabels,
  type BillPeriodKey,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { messageOf } from '../../../foundation/feedback/failure.ts';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline, Muted, Stack } from '../../../foundation/primitives/layout.ts';
import type { SelectedRow } from '../../../patterns/list/listTypes.ts';
import { NamedRows } from '../../../patterns/list/NamedRows.tsx';

export type PeriodAction = 'push' | 'batchPush' | 'export';

interface PeriodKeysDialogProps {
  action: PeriodAction;
  contracts: SelectedRow[];
  onSubmit(periodKeys: BillPeriodKey[]): Promise<unknown>;
  onClose(): void;
}

const wording: Record<PeriodAction, { title: string; question: string }> = {
  push: { title: '推送账单', question: '确定推送？' },
  batchPush: { title: '批量推送', question: '此操作将向指定用户推送, 是否继续?' },
  export: { title: '导出通知单', question: '每张账单一份缴费通知单，打包为 zip 下载。' },
};

/** Asks which of some contracts' bills to push or export. Settled ones are never pushed. */
export function PeriodKeysDialog({ action, contracts, onSubmit, onClose }: PeriodKeysDialogProps) {
  const { toast } = useFeedback();
  const [keys, setKeys] = useState<BillPeriodKey[]>([20, 10]);
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const offered = BILL_PERIOD_KEYS.filter((key) => action === 'export' || key !== 40);

  async function submit() {
    if (keys.length === 0) return setProblem('请至少选择一种账期');
    setBusy(true);
    await onSubmit(keys).then(onClose, (error: unknown) => setProblem(messageOf(error)));
    setBusy(false);
  }

  function cancel() {
    if (busy) return;
    if (action !== 'export') toast('已取消推送', { tone: 'info' });
    onClose();
  }

  const footer = (
    <>
      <Button onClick={cancel}>取消</Button>
      <Button variant="primary" busy={busy} onClick={submit}>
        确定
      </Button>
    </>
  );
  return (
    <Dialog title={wording[action].title} footer={footer} onClose={cancel}>
      <Stack>
        <div>{wording[action].question}</div>
        <NamedRows rows={contracts} />
        <Inline role="group" aria-label="账期">
          {offered.map((key) => (
            <Checkbox
              key={key}
              value={keys.includes(key)}
              onValueChange={(ticked) => {
                setKeys(ticked ? [...keys, key] : keys.filter((other) => other !== key));
                setProblem(undefined);
              }}
            >
              {billPeriodKeyLabels[key]}
            </Checkbox>
          ))}
        </Inline>
        <Muted>按缴费日期区分：已过为逾期，在本月内为本期，在下月及以后为后续。</Muted>
        {action !== 'export' && keys.includes(30) && (
          <Muted>后续账单只推送一个月内到期的，其余留待以后。</Muted>
        )}
        {problem && <Alert tone="danger">{problem}</Alert>}
      </Stack>
    </Dialog>
  );
}
