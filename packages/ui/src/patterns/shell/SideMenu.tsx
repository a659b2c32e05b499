import { memo, useState } from 'react';
import { styled } from 'styled-components';
import { Count } from '../../foundation/primitives/Count.tsx';
import { Link } from '../../foundation/primitives/Link.tsx';
import { useStable } from '../../foundation/state/useStable.ts';
import { oneLine, plainButton, plainList, visuallyHidden } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';
import { Brand } from './Brand.tsx';
import type { MenuGroup } from './shellTypes.ts';

interface SideMenuProps {
  brand: string;
  logo?: string | null;
  groups: MenuGroup[];
  activeId: string | undefined;
  /** Shows icons only. */
  collapsed: boolean;
}

const ENTRIES_THAT_FIT = 17;

const Nav = styled.nav`
  --count-background: ${token.navHover};
  --count-colour: ${token.navText};
  --bp-accent: ${token.navText};
  box-sizing: border-box;
  width: 208px;
  height: 100%;
  padding: 0 8px 16px;
  overflow: hidden auto;
  background: ${token.nav};
  color: ${token.navTextMuted};
  scrollbar-width: thin;
  > :first-child {
    height: 56px;
    padding-left: 6px;
  }
  ul {
    ${plainList}
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
  button {
    ${plainButton}
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
    margin-top: 6px;
    padding: 7px 12px;
    font-size: 13px;
    &:hover {
      color: ${token.navText};
    }
    &::after {
      content: '';
      margin: -3px 4px 0 auto;
      padding: 2px;
      border: solid;
      border-width: 0 1px 1px 0;
      transform: rotate(45deg);
    }
    &[aria-expanded='false']::after {
      margin-top: 0;
      transform: rotate(-45deg);
    }
    > span {
      position: absolute;
      right: 32px;
    }
  }
  a {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    height: 36px;
    padding: 0 12px;
    border-radius: ${token.radius};
    color: inherit;
    text-decoration: none;
    &:focus-visible {
      outline: 2px solid ${token.navText};
      outline-offset: -2px;
    }
    svg {
      flex: none;
      width: 16px;
      height: 16px;
    }
    > span:first-of-type {
      ${oneLine}
      flex: 1;
    }
    &:hover {
      --count-background: ${token.nav};
      background: ${token.navHover};
      color: ${token.navText};
    }
    &[aria-current] {
      --count-background: ${token.nav};
      background: ${token.navActive};
      color: ${token.navText};
      font-weight: 500;
    }
  }
  &[data-collapsed] {
    width: 56px;
    img {
      width: 28px;
    }
    span {
      ${visuallyHidden}
    }
    div + div > ul {
      margin-top: 8px;
    }
  }
`;

type EntryProps = Omit<MenuGroup['entries'][number], 'to'> & {
  href: string;
  active: boolean;
  collapsed: boolean;
  onOpen: ((id: string) => void) | undefined;
  onApproach(id: string): void;
};

/** The shell renders at every change of the address, and a long menu should not. */
const Entry = memo(function Entry({
  id,
  label,
  icon,
  count,
  href,
  active,
  collapsed,
  onOpen,
  onApproach,
}: EntryProps) {
  return (
    <li>
      <Link
        to={{ href, onOpen: onOpen && (() => onOpen(id)), onApproach: () => onApproach(id) }}
        title={collapsed ? label : undefined}
        aria-current={active ? 'page' : undefined}
      >
        {icon}
        <span>{label}</span> <Count value={count} />
      </Link>
    </li>
  );
});

export function SideMenu({ brand, logo, groups, activeId, collapsed }: SideMenuProps) {
  // A long menu starts with only the present page's group open. A click on a group overrides that.
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  const all = groups.flatMap(({ entries }) => entries);
  const fits = all.length <= ENTRIES_THAT_FIT;
  const destinationOf = (id: string) => all.find((entry) => entry.id === id)?.to;
  const openEntry = useStable((id: string) => destinationOf(id)?.onOpen?.());
  const approachEntry = useStable((id: string) => destinationOf(id)?.onApproach?.());
  return (
    <Nav aria-label="主菜单" data-collapsed={collapsed || undefined}>
      <Brand name={brand} logo={logo} />
      {groups.map(({ label = '', entries }) => {
        const open =
          collapsed ||
          !label ||
          (chosen[label] ?? (fits || entries.some(({ id }) => id === activeId)));
        const waiting = entries.reduce((sum, { count = 0 }) => sum + count, 0);
        return (
          <div key={label}>
            {label && !collapsed && (
              <button
                type="button"
                aria-expanded={open}
                onClick={() => setChosen({ ...chosen, [label]: !open })}
              >
                {label} {!open && <Count value={waiting} />}
              </button>
            )}
            {open && (
              <ul>
                {entries.map(({ to, ...entry }) => (
                  <Entry
                    key={entry.id}
                    {...entry}
                    href={to.href}
                    active={entry.id === activeId}
                    collapsed={collapsed}
                    onOpen={to.onOpen && openEntry}
                    onApproach={approachEntry}
                  />
                ))}
              </ul>
            )}
          </div>
        );
      })}
    </Nav>
  );
}
