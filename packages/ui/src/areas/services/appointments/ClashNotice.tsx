import type { LabSlot } from '@biopark/domain/internal';
import { labSlotSchema, validate } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';

/** Gives a warning for each booking that overlaps the slot, as `api.labs.clashes` does. */
export type FindLabClashes = (
  slot: LabSlot,
  options: { signal?: AbortSignal },
) => Promise<string[]>;

/** Warns while the form's slot is taken. If the look-up fails, the reviewer is still warned. */
export function ClashNotice({ findClashes }: { findClashes: FindLabClashes }) {
  const [appointmentType, date, start, end] = useWatch({
    name: ['appointmentType', 'date', 'startTime', 'endTime'],
  });
  const slot = validate(labSlotSchema, {
    appointmentType,
    startTime: `${date} ${start}`,
    endTime: `${date} ${end}`,
  }).value;
  const { data: warnings = [] } = useLoad(JSON.stringify(slot ?? null), async (signal) =>
    slot ? findClashes(slot, { signal }) : [],
  );
  if (warnings.length === 0) return null;
  return (
    <Alert tone="warning">
      {warnings.map((warning) => (
        <div key={warning}>{warning}</div>
      ))}
      <div>仍可提交，由园区协调时间。</div>
    </Alert>
  );
}
