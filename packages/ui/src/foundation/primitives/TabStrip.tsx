import { useId, type HTMLAttributes, type ReactNode, type RefAttributes } from 'react';
import { Tab, TabList, Tabs } from 'react-aria-components';
import { styled } from 'styled-components';
import type { RootProps } from '../host/rootProps.ts';
import { InChinese } from '../theme/InChinese.tsx';
import { focusRing, NARROW } from '../theme/mixins.ts';
import { ScopedDiv } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';
import { useWording, Worded } from '../theme/wording.tsx';
import { Count } from './Count.tsx';

export interface TabStripProps<Id> {
  /** Names the tabs for screen readers. */
  label: string;
  /** A count above 0 shows beside its label. */
  tabs: readonly { id: Id; label: string; count?: number }[];
  /** The open tab. */
  value: Id;
  /** Called with the tab that the user chose. */
  onValueChange(value: Id): void;
  /** The open tab's content. @default none */
  children?: ReactNode;
  /** For the outer element. @default none */
  root?: RootProps & RefAttributes<HTMLDivElement>;
}

const Frame = styled(ScopedDiv)`
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 8px;
  height: 100%;

  @media print {
    display: block;
    height: auto;
  }
`;

const Strip = styled(TabList)`
  display: flex;
  flex-wrap: wrap;
  gap: 0 28px;
  ${NARROW} {
    gap: 0 18px;
  }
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
    white-space: nowrap;
    cursor: pointer;
    ${NARROW} {
      padding-inline: 0;
    }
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
`;

/** Tabs over one panel. Arrow keys move between them. */
export function TabStrip<Id extends string>({
  label,
  tabs,
  value,
  onValueChange,
  children,
  root,
}: TabStripProps<Id>) {
  const panelId = useId();
  const say = useWording();
  return (
    <Frame {...root}>
      <InChinese>
        <Tabs
          selectedKey={value}
          onSelectionChange={(next) => next !== value && onValueChange(next as Id)}
        >
          <Strip aria-label={say(label)}>
            {tabs.map((tab) => (
              <Tab
                key={tab.id}
                id={tab.id}
                render={(props) => (
                  <div {...(props as HTMLAttributes<HTMLDivElement>)} aria-controls={panelId} />
                )}
              >
                <Worded>{tab.label}</Worded> <Count value={tab.count} />
              </Tab>
            ))}
          </Strip>
        </Tabs>
      </InChinese>
      {/* One panel, outside Tabs: that renders its children twice, and a panel for each tab would drop a list's typed filters. */}
      <div
        id={panelId}
        role="tabpanel"
        aria-label={say(tabs.find(({ id }) => id === value)?.label)}
      >
        {children}
      </div>
    </Frame>
  );
}
