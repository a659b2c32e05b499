import type { ReactNode } from 'react';
import { TabStrip } from '../../../foundation/primitives/TabStrip.tsx';

export type ArrearsView = 'companies' | 'collection';

export interface ArrearsTabsProps {
  /** The open tab. */
  value: ArrearsView;
  /** Called with the tab that the user chose. */
  onValueChange(value: ArrearsView): void;
  /** The open tab's content. */
  children: ReactNode;
}

const tabs = [
  { id: 'companies', label: '欠费企业' },
  { id: 'collection', label: '收缴统计' },
] as const;

/** Switches between `ArrearsTable` and `CollectionOverview`. */
export const ArrearsTabs = (props: ArrearsTabsProps) => (
  <TabStrip label="欠费与收缴" tabs={tabs} {...props} />
);
