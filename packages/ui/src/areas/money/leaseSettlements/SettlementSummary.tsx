import { describeSettlement, type LeaseSettlement } from '@biopark/domain/internal';
import { useState } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted, Spread } from '../../../foundation/primitives/layout.ts';
import { onDemand } from '../../../foundation/state/onDemand.tsx';

const SettlementDialog = onDemand(
  async () => (await import('./SettlementDialog.tsx')).SettlementDialog,
);

interface SettlementSummaryProps {
  settlement: LeaseSettlement;
  onDownload?(id: string): Promise<File>;
}

/** On a company's card of a lease. */
export function SettlementSummary({ settlement, onDownload }: SettlementSummaryProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <Spread>
        <strong>已于 {settlement.settledOn} 办理退租结算</strong>
        <Button onClick={() => setOpen(true)}>查看结算单</Button>
      </Spread>
      <Muted>{describeSettlement(settlement.sheet)}。</Muted>
      {isOpen && (
        <SettlementDialog
          settlement={settlement}
          onDownload={onDownload}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
