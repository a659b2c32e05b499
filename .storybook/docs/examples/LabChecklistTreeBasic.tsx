import { LabChecklistTree, type LabChecklistTreeProps } from '@biopark/ui';
import { useState } from 'react';

export function LabNeeds() {
  const [flags, setFlags] = useState<LabChecklistTreeProps['value']>({});
  return <LabChecklistTree lab={1} value={flags} onValueChange={setFlags} />;
}
