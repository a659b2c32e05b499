import type { ParkContacts } from '@biopark/domain/internal';
import { useMemo, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { NARROW, plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Brand } from '../../../patterns/shell/Brand.tsx';
import { ContactLines } from '../../../patterns/shell/ContactLines.tsx';
import { SiteHeader } from './SiteHeader.tsx';
import { AddressesContext, Go, type SiteAddresses, type SiteEntry } from './siteLinks.tsx';
import { GLOW, pageWidth } from './siteStyles.ts';

export interface SiteShellProps extends SiteAddresses {
  /** The park's name. */
  brand: string;
  /** The address of a picture that replaces the built-in mark. @default none */
  logo?: string | null;
  /** How to reach the park, in the footer. @default none */
  contacts?: ParkContacts;
  /** The top menu. */
  menu: readonly (SiteEntry & { current?: boolean })[];
  /** The way into the admin, such as 登录. */
  entrance: SiteEntry;
  /** The footer's groups of links. */
  directory: readonly { label: string; entries: readonly SiteEntry[] }[];
  /** A line in the footer, such as that the park is a demo. @default none */
  notice?: string;
  /** The page. */
  children: ReactNode;
}

const Frame = styled.div`
  --focus: ${token.accent};
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  min-height: 100dvh;
  background: ${token.surface};
  font-size: 16px;
  line-height: 1.7;
  overflow-wrap: anywhere;
  /* Without weight of their own, so that any page can overrule them. */
  :where(&) :where(h1, h2, h3, p, dl, dd) {
    margin: 0;
  }
  :where(&) :where(h1, h2, h3) {
    font-weight: 600;
    line-height: 1.4;
  }
  :where(&) :where(a) {
    color: inherit;
    text-decoration: none;
  }
  :where(&) :where(a, summary):focus-visible {
    outline: 2px solid var(--focus);
    outline-offset: 2px;
  }
`;

const Footer = styled.footer`
  --focus: ${GLOW};
  padding: 56px 0;
  background: ${token.nav};
  color: ${token.navTextMuted};
  font-size: 14px;
  > div {
    ${pageWidth}
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: space-between;
    gap: 32px;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 28px 80px;
  }
  p,
  address {
    max-width: 24em;
    margin-top: 12px;
  }
  strong {
    display: block;
    margin-bottom: 10px;
    color: ${token.navText};
    font-size: 15px;
  }
  ul {
    ${plainList}
    line-height: 2.2;
  }
  a:hover {
    color: ${GLOW};
  }
  ${NARROW} {
    padding: 36px 0;
    nav {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 24px;
      width: 100%;
    }
  }
`;

/** The frame of the park's public site. Every other `Site…` widget goes inside it. */
export function SiteShell({
  linkTo,
  fileUrl,
  offers,
  contacts,
  directory,
  notice,
  children,
  ...header
}: SiteShellProps) {
  const addresses = useMemo(() => ({ linkTo, fileUrl, offers }), [linkTo, fileUrl, offers]);
  return (
    <AddressesContext.Provider value={addresses}>
      <Frame>
        <SiteHeader {...header} />
        <main>{children}</main>
        <Footer>
          <div>
            <div>
              <Brand name={header.brand} logo={header.logo} />
              {contacts && <ContactLines contacts={contacts} />}
              {notice && <p>{notice}</p>}
            </div>
            <nav aria-label="网站地图">
              {directory.map(({ label, entries }) => (
                <div key={label}>
                  <strong>{label}</strong>
                  <ul>
                    {entries.map((entry) => (
                      <li key={entry.path}>
                        <Go path={entry.path}>{entry.label}</Go>
                      </li>
                    ))}
                  </ul>
                </div>
              ))}
            </nav>
          </div>
        </Footer>
      </Frame>
    </AddressesContext.Provider>
  );
}
