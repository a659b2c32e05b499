import { AuditTabs, Card } from '@biopark/ui';
import { useState } from 'react';

export function ReviewQueue() {
  const [auditState, setAuditState] = useState(0);
  return (
    <AuditTabs value={auditState} onValueChange={setAuditState} counts={{ 0: 3 }}>
      <Card>auditState 为 {auditState} 的申请</Card>
    </AuditTabs>
  );
}
