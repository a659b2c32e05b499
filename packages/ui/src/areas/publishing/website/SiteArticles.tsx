import type { Page, PublishedArticle, PublishedArticleQuery } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { clampLines, NARROW } from '../../../foundation/theme/mixins.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { ArticleByline, articlePath } from './articleParts.tsx';
import { Cover } from './Cover.tsx';
import { Listing } from './Listing.tsx';
import { Go } from './siteLinks.tsx';
import { Facts, Tile, Tiles } from './siteStyles.ts';

export interface SiteArticlesProps extends ListProps<
  Page<PublishedArticle>,
  PublishedArticleQuery
> {
  /** What the articles are, such as 政策. @default '资讯' */
  noun?: string;
}

const Rows = styled(Tiles)`
  --tile: 100%;
  gap: 16px;
`;

const Row = styled(Tile)`
  justify-content: center;
  min-height: 104px;
  padding-left: 264px;
  && > [data-cover] {
    position: absolute;
    inset: 0 auto 0 0;
    width: 236px;
    height: auto;
    margin: 0;
  }
  > p {
    ${clampLines(2)}
  }
  ${NARROW} {
    min-height: 0;
    padding: 16px;
    && > [data-cover] {
      display: none;
    }
    && > h2 {
      font-size: 17px;
    }
  }
`;

/** Published news, notices or policies, searched by title. */
export const SiteArticles = ({ noun = '资讯', ...list }: SiteArticlesProps) => (
  <Listing of={list} noun={noun} searchLabel={`搜索${noun}标题`}>
    {(articles) => (
      <Rows>
        {articles.map((article, index) => (
          <Row key={article.id}>
            <Cover id={article.coverId} index={index} />
            <h2>
              <Go path={articlePath(article)}>{article.title}</Go>
            </h2>
            <p>{article.summary}</p>
            <Facts>
              {article.weight > 0 && <Tag tone="info">置顶</Tag>}
              <ArticleByline article={article} />
            </Facts>
          </Row>
        ))}
      </Rows>
    )}
  </Listing>
);
