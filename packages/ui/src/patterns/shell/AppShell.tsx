import { Menu, PanelLeftClose, PanelLeftOpen } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../foundation/primitives/Button.tsx';
import { useControlled } from '../../foundation/state/useControlled.ts';
import { NARROW } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';
import { AccountButton, type Account } from './AccountButton.tsx';
import { PageTabs } from './PageTabs.tsx';
import type { SearchRecords } from './ScreenSearch.tsx';
import type { MenuGroup, OpenPage } from './shellTypes.ts';
import { SideMenu } from './SideMenu.tsx';
import { TopBar } from './TopBar.tsx';

export interface AppShellProps {
  /** The product's name. */
  brand: string;
  /** The address of a picture that replaces the built-in mark. @default none */
  logo?: string | null;
  /** The menu's groups, in order. */
  menu: MenuGroup[];
  /** The id of the menu entry and the tab that are open. @default none */
  activeId?: string;
  /** Where the open page lies, from the top down. */
  breadcrumb: string[];
  /** One sentence on the open page, after the breadcrumb. @default none */
  description?: ReactNode;
  /** @default no tab strip */
  openPages?: OpenPage[];
  /** The signed-in user, and the actions in their menu. */
  account: Account;
  /** Further buttons in the top bar. @default none */
  tools?: ReactNode;
  /** Adds records to what Ctrl+K finds. Without it the search finds only the menu's screens. */
  searchRecords?: SearchRecords;
  /** A line above everything, such as the demo notice. @default none */
  banner?: string;
  /** A line over the page about what limits the user, such as a move-out. @default none */
  notice?: string;
  /** Whether the menu shows only icons. @default left to the shell, open at first */
  collapsed?: boolean;
  /** Called when the user folds or unfolds the menu. */
  onCollapsedChange?(collapsed: boolean): void;
  /** The open page. */
  children: ReactNode;
}

const Frame = styled.div`
  display: grid;
  grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr);
  height: 100dvh;
  background: ${token.canvas};
  > [data-side] {
    grid-row: 1 / -1;
  }
  > header {
    grid-column: 2;
    background: ${token.surface};
    > p {
      margin: 0;
      padding: 3px 16px;
      background: ${token.warningSoft};
      color: ${token.warning};
      font-size: 12px;
      text-align: center;
      &[role='status'] {
        padding: 8px 16px;
        font-size: inherit;
        text-align: left;
      }
    }
  }
  > main {
    grid-column: 2;
    padding: 12px;
    overflow: auto;
  }
  [data-for='narrow'] {
    display: none;
  }

  @media print {
    display: block;
    height: auto;
    background: none;

    > [data-side],
    > header {
      display: none;
    }

    > main {
      padding: 0;
      overflow: visible;
    }
  }
  ${NARROW} {
    > main {
      padding: 12px;
    }
    > [data-side] {
      position: fixed;
      inset: 0;
      z-index: ${token.layer};
      background: ${token.scrim};
    }
    > [data-side='shut'],
    [data-for='wide'] {
      display: none;
    }
    [data-for='narrow'] {
      display: inline-flex;
    }
  }
`;

/** The frame of the whole app: menu, top bar, open pages, and the page itself. */
export function AppShell({
  brand,
  logo,
  menu,
  activeId,
  breadcrumb,
  description,
  openPages,
  account,
  tools,
  searchRecords,
  banner,
  notice,
  children,
  ...props
}: AppShellProps) {
  const [collapsed, setCollapsed] = useControlled(props.collapsed, false, props.onCollapsedChange);
  // On a phone the menu is a drawer, which any tap but one on a group's heading closes.
  const [drawerOpen, setDrawerOpen] = useState(false);
  const closeDrawer = ({ target }: MouseEvent) =>
    (target as Element).closest('button') ?? setDrawerOpen(false);

  const menuButton = (
    <>
      <Button
        data-for="wide"
        variant="quiet"
        aria-label={collapsed ? '展开菜单' : '收起菜单'}
        icon={collapsed ? <PanelLeftOpen /> : <PanelLeftClose />}
        onClick={() => setCollapsed(!collapsed)}
      />
      <Button
        data-for="narrow"
        variant="quiet"
        aria-label="打开菜单"
        aria-expanded={drawerOpen}
        icon={<Menu />}
        onClick={() => setDrawerOpen(!drawerOpen)}
      />
    </>
  );

  return (
    <Frame>
      <div role="presentation" data-side={drawerOpen ? 'open' : 'shut'} onClick={closeDrawer}>
        <SideMenu
          brand={brand}
          logo={logo}
          groups={menu}
          activeId={activeId}
          collapsed={collapsed && !drawerOpen}
        />
      </div>
      <header>
        {banner && <p>{banner}</p>}
        <TopBar
          menuButton={menuButton}
          breadcrumb={breadcrumb}
          description={description}
          groups={menu}
          searchRecords={searchRecords}
        >
          {tools}
          <AccountButton {...account} />
        </TopBar>
        {openPages && <PageTabs pages={openPages} activeId={activeId} />}
        {notice && <p role="status">{notice}</p>}
      </header>
      <main>{children}</main>
    </Frame>
  );
}
