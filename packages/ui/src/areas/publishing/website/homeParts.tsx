import { parkDate, sitePaths, type PublishedArticle } from '@biopark/domain/internal';
import { ArrowRight, Building2, FlaskConical, HandCoins, Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { NARROW, oneLine, plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { articlePath } from './articleParts.tsx';
import { Go, useOffers, type SiteEntry } from './siteLinks.tsx';
import { darkBand, IconBadge, MoreLink, pageWidth } from './siteStyles.ts';

export const Band = styled.div`
  padding: 80px 0;
  > div {
    ${pageWidth}
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 56px;
  }
  &[data-ground='muted'] {
    background: ${token.canvas};
  }
  &[data-ground='dark'] {
    ${darkBand}
    background: linear-gradient(110deg, ${token.navHover}, ${token.navActive});
    > div {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 24px;
    }
  }
  h2 {
    font-size: 32px;
  }
  ${NARROW} {
    padding: 40px 0;
    > div {
      gap: 32px;
    }
    h2 {
      font-size: 20px;
    }
  }
`;

const BlockFrame = styled.section`
  min-width: 0;
  > header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 12px 16px;
    margin-bottom: 32px;
    p {
      grid-column: 1 / -1;
      max-width: 50em;
      color: ${token.textMuted};
    }
    ${NARROW} {
      margin-bottom: 20px;
      gap: 8px;
    }
  }
  &[data-minor] > header {
    margin-bottom: 8px;
    h2 {
      font-size: min(22px, 5.4vw);
    }
  }
`;

interface BlockProps {
  title: string;
  lead?: string;
  more: SiteEntry;
  minor?: true;
  children?: ReactNode;
}

export const Block = ({ title, lead, more, minor, children }: BlockProps) => (
  <BlockFrame data-minor={minor}>
    <header>
      <h2>{title}</h2>
      <MoreLink path={more.path}>
        {more.label} <ArrowRight size={16} />
      </MoreLink>
      {lead && <p>{lead}</p>}
    </header>
    {children}
  </BlockFrame>
);

export const SideBySide = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
  gap: 32px 64px;
`;

const Lines = styled.ul`
  ${plainList}
  a {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 16px;
    padding: 14px 0;
    border-bottom: 1px solid ${token.border};
    &:hover {
      color: ${token.accent};
    }
  }
  span {
    ${oneLine}
  }
  time {
    flex: none;
    color: ${token.textMuted};
    font-size: 14px;
  }
`;

export const Headlines = ({ articles }: { articles: readonly PublishedArticle[] }) => (
  <Lines>
    {articles.map((article) => (
      <li key={article.id}>
        <Go path={articlePath(article)}>
          <span>{article.title}</span>
          <time>{parkDate(article.publishedAt)}</time>
        </Go>
      </li>
    ))}
  </Lines>
);

const Shortcuts = styled.nav`
  ${pageWidth}
  position: relative;
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 1px;
  margin-top: -60px;
  overflow: hidden;
  border-radius: 16px;
  background: ${token.border};
  box-shadow: ${token.shadowRaised};
  a {
    display: flex;
    align-items: center;
    gap: 16px;
    padding: 32px 28px;
    background: ${token.surface};
    outline-offset: -4px;
    &:hover {
      background: ${token.surfaceMuted};
    }
  }
  strong {
    display: block;
    font-size: 18px;
  }
  small {
    color: ${token.textMuted};
    font-size: 14px;
  }
  @media (max-width: 1023px) {
    grid-auto-flow: row;
    grid-template-columns: 1fr 1fr;
    a:last-child:nth-child(odd) {
      grid-column: 1 / -1;
    }
  }
  ${NARROW} {
    margin-top: -44px;
    a {
      gap: 12px;
      padding: 16px 14px;
    }
    strong {
      font-size: 16px;
    }
    small {
      display: none;
    }
  }
`;

const SHORTCUTS = [
  [Building2, '入驻园区', '了解流程，在线申请', sitePaths.flow],
  [FlaskConical, '预约实验室', '共享仪器，按需使用', sitePaths.labs],
  [Handshake, '企业服务', '提出需求，专人办理', sitePaths.services],
  [HandCoins, '寻找资金', '银行产品，一处比较', sitePaths.finance],
] as const;

export function QuickEntries() {
  const offers = useOffers();
  return (
    <Shortcuts aria-label="常用入口">
      {SHORTCUTS.filter(([, , , path]) => offers(path)).map(([Icon, label, note, path]) => (
        <Go key={path} path={path}>
          <IconBadge>
            <Icon />
          </IconBadge>
          <span>
            <strong>{label}</strong>
            <small>{note}</small>
          </span>
        </Go>
      ))}
    </Shortcuts>
  );
}
