import { parkDate, sitePaths, type PublishedArticle } from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';

export const articlePath = ({ id, columnId }: PublishedArticle): string =>
  columnId === 'policies' ? sitePaths.policy(id) : sitePaths.article(id);

/** An article's column or, for a policy, how long it is open; then its date and source. */
export function ArticleByline({ article }: { article: PublishedArticle }) {
  const { columnId, columnTitle, deadline, publishedAt, source } = article;
  const today = parkDate(useEnvironment().now());
  return (
    <>
      {columnId !== 'policies' ? (
        <Tag>{columnTitle}</Tag>
      ) : deadline && deadline < today ? (
        <Tag>申报已截止</Tag>
      ) : (
        <Tag tone="success">{deadline ? `申报截止 ${deadline}` : '长期有效'}</Tag>
      )}
      <time>{parkDate(publishedAt)}</time>
      {source && <span>{source}</span>}
    </>
  );
}
