import { sitePaths } from '@biopark/domain/internal';
import { Menu, X } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { plainButton, plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Brand } from '../../../patterns/shell/Brand.tsx';
import { Go, type SiteEntry } from './siteLinks.tsx';
import { Action, GLOW, pageWidth } from './siteStyles.ts';

interface SiteHeaderProps {
  brand: string;
  logo?: string | null;
  menu: readonly (SiteEntry & { current?: boolean })[];
  entrance: SiteEntry;
}

const Bar = styled.header`
  --focus: ${GLOW};
  position: sticky;
  top: 0;
  z-index: 10;
  border-bottom: 1px solid ${token.navHover};
  background: ${token.nav};
  color: ${token.navText};
  > div {
    ${pageWidth}
    display: flex;
    align-items: center;
    gap: 16px;
    height: 68px;
    > :first-child {
      min-width: 0;
      margin-right: auto;
      span {
        font-size: 18px;
      }
    }
  }
  ul {
    ${plainList}
    display: flex;
  }
  nav a {
    display: block;
    padding: 0 13px;
    color: ${token.navTextMuted};
    font-size: 15px;
    line-height: 68px;
    white-space: nowrap;
    outline-offset: -4px;
    &:hover,
    &[aria-current] {
      color: ${token.navText};
    }
    &[aria-current] {
      box-shadow: inset 0 -3px ${GLOW};
    }
  }
  ${Action} {
    min-height: 36px;
    padding: 0 20px;
    font-size: 15px;
  }
  button {
    ${plainButton}
    display: none;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
  }
  @media (max-width: 1199px) {
    > div {
      gap: 8px;
      height: 56px;
    }
    button {
      display: grid;
    }
    nav {
      position: absolute;
      inset: 100% 0 auto;
      max-height: calc(100dvh - 56px);
      overflow: auto;
      background: ${token.nav};
      box-shadow: ${token.shadowRaised};
      &:not([data-open]) {
        display: none;
      }
    }
    ul {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 8px;
      padding: 16px;
    }
    nav a {
      border-radius: 10px;
      background: ${token.navHover};
      line-height: 48px;
      text-align: center;
      &[aria-current] {
        background: ${token.navActive};
        box-shadow: none;
      }
    }
  }
`;

export function SiteHeader({ brand, logo, menu, entrance }: SiteHeaderProps) {
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const menuId = useId();
  return (
    <Bar
      onClick={({ target }) => (target as Element).closest('a') && setOpen(false)}
      onKeyDown={({ key }) => {
        if (key !== 'Escape' || !open) return;
        setOpen(false);
        toggle.current?.focus();
      }}
    >
      <div>
        <Go path={sitePaths.home}>
          <Brand name={brand} logo={logo} />
        </Go>
        <button
          ref={toggle}
          type="button"
          aria-label="菜单"
          aria-expanded={open}
          aria-controls={menuId}
          onClick={() => setOpen(!open)}
        >
          {open ? <X /> : <Menu />}
        </button>
        <nav id={menuId} aria-label="网站导航" data-open={open || undefined}>
          <ul>
            {menu.map(({ label, path, current }) => (
              <li key={path}>
                <Go path={path} aria-current={current || undefined}>
                  {label}
                </Go>
              </li>
            ))}
          </ul>
        </nav>
        <Action path={entrance.path} data-variant="glow">
          {entrance.label}
        </Action>
      </div>
    </Bar>
  );
}
