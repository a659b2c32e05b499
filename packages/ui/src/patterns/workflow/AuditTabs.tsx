import { forwardRef, type ReactNode } from 'react';
import { rootOf, type RootProps } from '../../foundation/host/rootProps.ts';
import { TabStrip } from '../../foundation/primitives/TabStrip.tsx';
import { useControlled } from '../../foundation/state/useControlled.ts';

export interface AuditTab {
  /** What `value` and `counts` know it by. */
  code: number;
  label: string;
}

export interface AuditTabsProps extends RootProps {
  /**
   * `outcome`: 待审核 0, 已通过 1, 已驳回 -1, as `auditState`.
   * `progress`: 待审核 1, 已审核 2, as `checkState`.
   * @default 'outcome'
   */
  variant?: 'outcome' | 'progress';
  /** A park's own tabs, in place of the variant's. @default those of `variant` */
  tabs?: readonly AuditTab[];
  /** The code of the open tab. @default held by the widget */
  value?: number;
  /** @default the first tab */
  defaultValue?: number;
  /** Gets the code of the tab that was chosen. */
  onValueChange?(value: number): void;
  /** How many records each tab holds, by code. @default none shown */
  counts?: Partial<Record<number, number>>;
  /** The open tab's content. It stays mounted when the tab changes. @default none */
  children?: ReactNode;
}

const variants = {
  outcome: [
    { code: 0, label: '待审核' },
    { code: 1, label: '已通过' },
    { code: -1, label: '已驳回' },
  ],
  progress: [
    { code: 1, label: '待审核' },
    { code: 2, label: '已审核' },
  ],
} as const;

/** The tabs of a review queue. Arrow keys move between them. */
export const AuditTabs = forwardRef<HTMLDivElement, AuditTabsProps>(function AuditTabs(
  {
    variant = 'outcome',
    tabs = variants[variant],
    value,
    defaultValue,
    onValueChange,
    counts,
    children,
    ...root
  },
  ref,
) {
  const [code, setCode] = useControlled(value, defaultValue ?? tabs[0]?.code ?? 0, onValueChange);
  return (
    <TabStrip
      root={{ ...rootOf(root), ref }}
      label="审核状态"
      tabs={tabs.map((tab) => ({
        id: String(tab.code),
        label: tab.label,
        count: counts?.[tab.code],
      }))}
      value={String(code)}
      onValueChange={(next) => setCode(Number(next))}
    >
      {children}
    </TabStrip>
  );
});
