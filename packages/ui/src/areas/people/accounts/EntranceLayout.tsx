import type { ParkContacts } from '@biopark/domain/internal';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link, type Destination } from '../../../foundation/primitives/Link.tsx';
import { textLink } from '../../../foundation/primitives/textLink.ts';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Brand } from '../../../patterns/shell/Brand.tsx';
import { ContactLines } from '../../../patterns/shell/ContactLines.tsx';

export interface EntranceLayoutProps {
  /** The product's name. */
  brand: string;
  /** The address of a picture that replaces the built-in mark. @default none */
  logo?: string | null;
  /** How to reach the park, under the form. @default none */
  contacts?: ParkContacts;
  /** A line or two beside the form. */
  slogan: string;
  /** The heading over the form. */
  title: string;
  /** The park's public site, linked above the form. @default no link */
  site?: Destination;
  /** The form. */
  children: ReactNode;
}

const Page = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
  min-height: 100dvh;
  background: ${token.surface};
  > header {
    position: relative;
    display: grid;
    grid-template-rows: auto 1fr;
    padding: 40px 56px;
    overflow: hidden;
    background: linear-gradient(160deg, ${token.nav} 35%, ${token.navActive});
    color: ${token.navText};
    > p {
      align-self: center;
      margin: 0 0 20vh;
      font-size: 32px;
      font-weight: 600;
      line-height: 1.5;
      white-space: pre-line;
    }
    > svg {
      position: absolute;
      right: -8%;
      bottom: -6%;
      width: 80%;
      opacity: 0.2;
    }
  }
  > main {
    --bp-control-height: 40px;
    place-self: center;
    width: min(360px, 100% - 48px);
    padding: 32px 0;
    > a {
      ${textLink}
      display: inline-flex;
      align-items: center;
      gap: 4px;
      margin-bottom: 16px;
    }
    > address {
      margin-top: 32px;
      color: ${token.textMuted};
      font-size: 13px;
    }
    h1 {
      margin: 0 0 24px;
      font-size: 24px;
      font-weight: 600;
    }
  }
  ${NARROW} {
    grid-template: auto 1fr / minmax(0, 1fr);
    > header {
      padding: 20px 24px;
      > p,
      > svg {
        display: none;
      }
    }
    > main {
      align-self: start;
    }
  }
`;

/** The centres of a few fused rings, as in a structural formula. */
const RINGS = [
  [156, 130],
  [260, 130],
  [208, 220],
  [312, 220],
  [104, 220],
  [312, 40],
] as const;

/** The page around sign-in. */
export const EntranceLayout = ({
  brand,
  logo,
  contacts,
  slogan,
  title,
  site,
  children,
}: EntranceLayoutProps) => (
  <Page>
    <header>
      <Brand name={brand} logo={logo} />
      <p>{slogan}</p>
      <svg viewBox="40 -30 340 320" fill="none" stroke="currentColor" aria-hidden>
        {RINGS.map(([x, y], index) => (
          <g key={`${x},${y}`} transform={`translate(${x} ${y})`}>
            <path d="M0-60 52-30v60L0 60l-52-30v-60z" />
            {index % 2 === 0 && <circle r="32" />}
            <circle cy="-60" r="4" fill="currentColor" />
          </g>
        ))}
      </svg>
    </header>
    <main>
      {site && (
        <Link to={site}>
          <ArrowLeft size={14} /> 返回园区网站
        </Link>
      )}
      <h1>{title}</h1>
      {children}
      {contacts && <ContactLines contacts={contacts} />}
    </main>
  </Page>
);
