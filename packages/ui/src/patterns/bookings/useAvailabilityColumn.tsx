import { useMemo } from 'react';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { Switch } from '../../foundation/inputs/Switch.tsx';
import { useStable } from '../../foundation/state/useStable.ts';
import type { Column } from '../list/listTypes.ts';

/** A column of switches that say whether each thing can be booked. */
export function useAvailabilityColumn(
  { header, on, off }: { header: string; on: string; off: string },
  onChange: (id: string, available: boolean) => Promise<unknown>,
): Column<{ id: string; name: string; available: boolean }> {
  const { toast, attempt } = useFeedback();
  const change = useStable((id: string, available: boolean) =>
    attempt(async () => {
      await onChange(id, available);
      toast(`已${available ? on : off}`);
    }),
  );
  return useMemo(
    () => ({
      id: 'available',
      header,
      cell: ({ id, name, available }) => (
        <Switch
          aria-label={`${on} ${name}`}
          value={available}
          onValueChange={(next) => change(id, next)}
        >
          {available ? on : off}
        </Switch>
      ),
    }),
    [header, on, off, change],
  );
}
