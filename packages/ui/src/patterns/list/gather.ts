import type { ReactNode } from 'react';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import type { GatherDialogProps } from './GatherDialog.tsx';
import type { Identified, ListQuery } from './listTypes.ts';

export const GatherDialog = onDemand(
  async () => (await import('./GatherDialog.tsx')).GatherDialog,
) as unknown as <Row extends Identified, Query extends ListQuery>(
  props: GatherDialogProps<Row, Query>,
) => ReactNode;
