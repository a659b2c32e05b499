import { sitePaths, type PublishedArticleDetail } from '@biopark/domain/internal';
import { ArrowLeft } from 'lucide-react';
import { styled } from 'styled-components';
import { kindOf } from '../../../foundation/feedback/failure.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView, StateView } from '../../../foundation/primitives/StateView.tsx';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { ArticleByline } from './articleParts.tsx';
import { Picture } from './Cover.tsx';
import type { SiteEntry } from './siteLinks.tsx';
import { SiteProse } from './SiteProse.tsx';
import { Action, Facts, MoreLink } from './siteStyles.ts';

export interface SiteArticleProps {
  /** Undefined until it has loaded. */
  article: PublishedArticleDetail | undefined;
  /** The list that it belongs to. */
  back: SiteEntry;
  /** Where a reader can act on it. @default none */
  action?: SiteEntry;
  /** Shown in place of the article. @default none */
  error?: unknown;
  /** Asks for the article again. */
  onReload?(): void;
}

const Sheet = styled.article`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 24px;
  width: min(780px, 100% - 32px);
  margin: 48px auto 88px;
  font-size: 17px;
  > a {
    justify-self: start;
  }
  > header {
    padding-bottom: 24px;
    border-bottom: 1px solid ${token.border};
  }
  h1 {
    margin-bottom: 16px;
    font-size: 34px;
  }
  > img {
    max-width: 100%;
    border-radius: 14px;
  }
  ${NARROW} {
    margin-block: 20px 48px;
    font-size: 16px;
    h1 {
      font-size: 24px;
    }
  }
`;

function Content({ article, action }: Pick<SiteArticleProps, 'article' | 'action'>) {
  if (!article) return <Skeleton lines={8} />;
  const listPath = article.columnId === 'policies' ? sitePaths.policies : sitePaths.news;
  return (
    <>
      <header>
        <h1>{article.title}</h1>
        <Facts>
          <ArticleByline article={article} />
        </Facts>
      </header>
      <Picture id={article.coverId} fallback={null} />
      <SiteProse html={article.content} files={article.files} />
      {article.labels.length > 0 && (
        <Facts>
          {article.labels.map(({ id, name }) => (
            <MoreLink key={id} path={`${listPath}?labelId=${encodeURIComponent(id)}`}>
              # {name}
            </MoreLink>
          ))}
        </Facts>
      )}
      {action && <Action path={action.path}>{action.label}</Action>}
    </>
  );
}

/** One published article, for reading. It needs no `SitePage` round it. */
export const SiteArticle = ({ back, error, onReload, ...content }: SiteArticleProps) => (
  <Sheet>
    <MoreLink path={back.path}>
      <ArrowLeft size={16} /> {back.label}
    </MoreLink>
    {!error ? (
      <Content {...content} />
    ) : kindOf(error) === 'notFound' || kindOf(error) === 'invalid' ? (
      <StateView state="notFound" description="该内容可能已被撤回" />
    ) : (
      <FailureView error={error} onRetry={onReload} />
    )}
  </Sheet>
);
