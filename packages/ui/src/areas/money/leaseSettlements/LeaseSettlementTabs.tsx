import type { ReactNode } from 'react';
import { TabStrip } from '../../../foundation/primitives/TabStrip.tsx';

export interface LeaseSettlementTabsProps {
  /** The open tab. */
  value: 'waiting' | 'settled';
  /** Called with the tab that the user chose. */
  onValueChange(value: 'waiting' | 'settled'): void;
  /** The open tab's content. */
  children: ReactNode;
}

const tabs = [
  { id: 'waiting', label: '待结算' },
  { id: 'settled', label: '已结算' },
] as const;

/** Switches between `UnsettledLeaseTable` and `LeaseSettlementTable`. */
export const LeaseSettlementTabs = (props: LeaseSettlementTabsProps) => (
  <TabStrip label="退租结算" tabs={tabs} {...props} />
);
