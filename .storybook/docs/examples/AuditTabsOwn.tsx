import { AuditTabs, Card } from '@biopark/ui';
import { useState } from 'react';

const tabs = [
  { code: 10, label: '待初审' },
  { code: 20, label: '待复审' },
  { code: 30, label: '已办结' },
];

export function TwoRounds() {
  const [stage, setStage] = useState(10);
  return (
    <AuditTabs
      tabs={tabs}
      value={stage}
      onValueChange={setStage}
      className="queue"
      data-testid="queue"
    >
      <Card>环节 {stage} 的申请</Card>
    </AuditTabs>
  );
}
