import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { maskImage, NARROW } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Motif } from './Motif.tsx';
import { Go, type SiteEntry } from './siteLinks.tsx';
import { Action, darkBand, GLOW, pageWidth } from './siteStyles.ts';

export interface SitePageProps {
  /** The page's heading. */
  title: string;
  /** A sentence under the heading. */
  lead: string;
  /** Picks the drawing beside the heading. @default 0 */
  motif?: number;
  /** The form that the page leads to. @default none */
  action?: SiteEntry;
  /** Beside the action, such as who may use the form. @default none */
  actionNote?: string;
  /** The pages of the same section. @default none */
  tabs?: readonly (SiteEntry & { current?: boolean })[];
  /** The page's content. */
  children: ReactNode;
}

const Head = styled.div`
  ${darkBand}
  overflow: hidden;
  > div {
    ${pageWidth}
    position: relative;
    display: grid;
    place-content: center start;
    gap: 12px;
    min-height: 272px;
    padding: 40px 0;
    > :not(svg) {
      position: relative;
    }
  }
  h1 {
    font-size: 40px;
    letter-spacing: 0.02em;
  }
  p {
    max-width: 34em;
    font-size: 18px;
  }
  [data-action] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 16px;
    margin-top: 12px;
    font-size: 14px;
  }
  [data-motif] {
    position: absolute;
    top: 0;
    right: -40px;
    width: 540px;
    height: 100%;
    color: ${GLOW};
    opacity: 0.7;
    ${maskImage('linear-gradient(90deg, transparent, black 30% 80%, transparent)')}
  }
  ${NARROW} {
    > div {
      min-height: 0;
      padding: 36px 0;
    }
    h1 {
      font-size: 28px;
    }
    p {
      font-size: 15px;
    }
    [data-motif] {
      right: -110px;
      width: 320px;
      opacity: 0.25;
    }
  }
`;

const Tabs = styled.nav`
  border-bottom: 1px solid ${token.border};
  > div {
    ${pageWidth}
    display: flex;
    gap: 40px;
    overflow-x: auto;
  }
  a {
    color: ${token.textMuted};
    line-height: 56px;
    white-space: nowrap;
    outline-offset: -2px;
    &:hover,
    &[aria-current] {
      color: ${token.accent};
    }
    &[aria-current] {
      box-shadow: inset 0 -3px ${token.accent};
      font-weight: 600;
    }
  }
  ${NARROW} {
    > div {
      justify-content: space-around;
      gap: 10px;
    }
    a {
      font-size: 14px;
      line-height: 48px;
    }
  }
`;

const Body = styled.div`
  ${pageWidth}
  padding: 56px 0 88px;
  ${NARROW} {
    padding: 24px 0 48px;
  }
`;

/** An inner page of the site: its heading, its neighbours and its content. */
export const SitePage = ({
  title,
  lead,
  motif = 0,
  action,
  actionNote,
  tabs,
  children,
}: SitePageProps) => (
  <>
    <Head>
      <div>
        <Motif index={motif} />
        <h1>{title}</h1>
        <p>{lead}</p>
        {action && (
          <div data-action>
            <Action path={action.path} data-variant="glow">
              {action.label} <ArrowRight size={18} />
            </Action>
            {actionNote}
          </div>
        )}
      </div>
    </Head>
    {tabs && tabs.length > 1 && (
      <Tabs aria-label="本栏目">
        <div>
          {tabs.map(({ label, path, current }) => (
            <Go key={path} path={path} aria-current={current ? 'page' : undefined}>
              {label}
            </Go>
          ))}
        </div>
      </Tabs>
    )}
    <Body>{children}</Body>
  </>
);
