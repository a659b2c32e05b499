import { useId, type HTMLAttributes, type ReactNode } from 'react';
import { Tab, TabList, Tabs } from 'react-aria-components';
import { styled } from 'styled-components';
import { Count } from '../primitives/Count.tsx';
import { useControlled } from '../state/useControlled.ts';
import { focusRing } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';

export interface AuditTabsProps {
  /**
   * `outcome`: 待审核 0, 已通过 1, 已驳回 -1, as `auditState`.
   * `progress`: 待审核 1, 已审核 2, as `checkState`.
   * @default 'outcome'
   */
  variant?: 'outcome' | 'progress';
  /** The code of the open tab. */
  value?: number;
  /** @default the pending tab */
  defaultValue?: number;
  onValueChange?(value: number): void;
  /** How many records each tab holds, by code. @default none shown */
  counts?: Partial<Record<number, number>>;
  /** The open tab's content. It stays mounted when the tab changes. */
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

const Frame = styled(Tabs)`
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 12px;
  height: 100%;
  > [role='tablist'] {
    display: flex;
    gap: 28px;
    border-bottom: 1px solid ${token.border};
    > * {
      display: flex;
      align-items: center;
      gap: 6px;
      margin-bottom: -1px;
      padding: 4px 2px 8px;
      border-bottom: 2px solid transparent;
      color: ${token.textMuted};
      outline: none;
      cursor: pointer;
      ${focusRing}
      &:hover {
        color: ${token.text};
      }
      &[data-selected] {
        border-color: ${token.accent};
        color: ${token.accent};
        font-weight: 600;
      }
    }
  }
`;

/** The tabs of a review queue. Arrow keys move between them. */
export function AuditTabs({
  variant = 'outcome',
  value,
  defaultValue,
  onValueChange,
  counts,
  children,
}: AuditTabsProps) {
  const tabs = variants[variant];
  const panelId = useId();
  const [code, setCode] = useControlled(value, defaultValue ?? tabs[0].code, onValueChange);
  // As text, because the code 0 would count as no key at all.
  const key = String(code);
  return (
    <Frame selectedKey={key} onSelectionChange={(next) => next !== key && setCode(Number(next))}>
      <TabList aria-label="审核状态">
        {tabs.map((tab) => (
          <Tab
            key={tab.code}
            id={String(tab.code)}
            render={(props) => (
              <div {...(props as HTMLAttributes<HTMLDivElement>)} aria-controls={panelId} />
            )}
          >
            {tab.label} <Count value={counts?.[tab.code]} />
          </Tab>
        ))}
      </TabList>
      {/* One panel for all tabs: a panel for each would drop the list's typed filters at every switch. */}
      <div id={panelId} role="tabpanel" aria-label={tabs.find((tab) => tab.code === code)?.label}>
        {children}
      </div>
    </Frame>
  );
}
