import {
  DEMAND_CATEGORIES,
  demandKinds,
  parkDate,
  sitePaths,
  type SiteFront,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Inline } from '../../../foundation/primitives/layout.ts';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { clampLines, NARROW, plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { articlePath } from './articleParts.tsx';
import { CompanyName } from './CompanyName.tsx';
import { Cover } from './Cover.tsx';
import { Hero } from './Hero.tsx';
import { Band, Block, Headlines, QuickEntries, SideBySide } from './homeParts.tsx';
import { categoryIcons, kindsIn } from './serviceCategories.ts';
import { Go, useOffers } from './siteLinks.tsx';
import { Action, Facts, IconBadge, Tile, Tiles } from './siteStyles.ts';

export interface SiteHomeProps {
  /** Undefined until it has loaded. Parts with nothing published are left out. */
  front: SiteFront | undefined;
  /** Shown with 重试 in place of the published parts. @default none */
  error?: unknown;
  /** Asks for `front` again. */
  onReload?(): void;
}

const Excerpt = styled.p`
  ${clampLines(3)}
`;

const Directions = styled(Tiles)`
  ${NARROW} {
    && {
      --tile: 150px;
    }
    && > li {
      gap: 4px;
      padding: 14px;
    }
    && [data-cover] {
      height: 104px;
      margin: -14px -14px 8px;
    }
    && h3 {
      font-size: 15px;
    }
    && p {
      font-size: 13px;
    }
  }
`;

const Category = styled.div`
  display: flex;
  align-items: center;
  gap: 14px;
  h3 {
    font-size: 18px;
  }
`;

const Chips = styled.ul`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(88px, 1fr));
  gap: 8px;
  margin-top: 8px;
  a {
    display: block;
    border-radius: 8px;
    background: ${token.surfaceMuted};
    font-size: 14px;
    line-height: 38px;
    text-align: center;
    &:hover {
      background: ${token.accentSoft};
      color: ${token.accent};
    }
  }
`;

function About({ introduction: [about], directions }: SiteFront) {
  if (!about && directions.length === 0) return null;
  return (
    <Block
      title={about?.title ?? '产业方向'}
      lead={about?.summary}
      more={{ label: '走进园区', path: sitePaths.introduction }}
    >
      {directions.length > 0 && (
        <Directions data-small data-fit>
          {directions.map(({ id, title, summary, coverId }, index) => (
            <Tile key={id}>
              <Cover id={coverId} index={[2, 1, 3, 0][index] ?? index} />
              <h3>
                <Go path={sitePaths.directions}>{title}</Go>
              </h3>
              <Excerpt>{summary}</Excerpt>
            </Tile>
          ))}
        </Directions>
      )}
    </Block>
  );
}

const Services = () => (
  <Block
    title="陪伴企业成长的服务"
    lead="在线提出需求，园区专人受理，每一步进展都有消息通知。"
    more={{ label: '全部服务', path: sitePaths.services }}
  >
    <Tiles data-small data-fit>
      {DEMAND_CATEGORIES.map((category) => {
        const Icon = categoryIcons[category];
        return (
          <Tile key={category}>
            <Category>
              <IconBadge>
                <Icon />
              </IconBadge>
              <h3>{category}</h3>
            </Category>
            <Chips>
              {kindsIn(category).map((kind) => (
                <li key={kind}>
                  <Go path={sitePaths.service(kind)}>{demandKinds[kind].label}</Go>
                </li>
              ))}
            </Chips>
          </Tile>
        );
      })}
    </Tiles>
  </Block>
);

const News = ({ news, notices, policies }: SiteFront) => (
  <>
    {news.length > 0 && (
      <Block title="园区资讯" more={{ label: '全部资讯', path: sitePaths.news }}>
        <Tiles>
          {news.map((article, index) => (
            <Tile key={article.id}>
              <Cover id={article.coverId} index={[9, 8, 1][index] ?? index} />
              <Facts>
                <span>{article.columnTitle}</span>
                <time>{parkDate(article.publishedAt)}</time>
              </Facts>
              <h3>
                <Go path={articlePath(article)}>{article.title}</Go>
              </h3>
              <Excerpt>{article.summary}</Excerpt>
            </Tile>
          ))}
        </Tiles>
      </Block>
    )}
    {notices.length + policies.length > 0 && (
      <SideBySide>
        {notices.length > 0 && (
          <Block minor title="通知公告" more={{ label: '全部公告', path: sitePaths.notices }}>
            <Headlines articles={notices} />
          </Block>
        )}
        {policies.length > 0 && (
          <Block minor title="扶持政策" more={{ label: '全部政策', path: sitePaths.policies }}>
            <Headlines articles={policies} />
          </Block>
        )}
      </SideBySide>
    )}
  </>
);

/** The site's home page: banners, the park in brief, its services, news and companies. */
export function SiteHome({ front, error, onReload }: SiteHomeProps) {
  const offers = useOffers();
  const has = (...parts: (keyof SiteFront)[]) => parts.some((part) => front?.[part].length);
  return (
    <>
      <Hero banners={front?.banners ?? (error ? [] : undefined)} />
      <QuickEntries />
      {Boolean(error) && !front && <FailureView error={error} onRetry={onReload} />}
      {front && has('introduction', 'directions') && (
        <Band>
          <div>
            <About {...front} />
          </div>
        </Band>
      )}
      {offers(sitePaths.services) && (
        <Band data-ground={has('introduction', 'directions') ? 'muted' : undefined}>
          <div>
            <Services />
          </div>
        </Band>
      )}
      {front && has('news', 'notices', 'policies') && (
        <Band>
          <div>
            <News {...front} />
          </div>
        </Band>
      )}
      {front && has('companies') && (
        <Band data-ground="muted">
          <div>
            <Block title="他们在这里成长" more={{ label: '企业风采', path: sitePaths.companies }}>
              <Tiles>
                {front.companies.map((company) => (
                  <Tile key={company.id}>
                    <CompanyName company={company} heading="h3" />
                  </Tile>
                ))}
              </Tiles>
            </Block>
          </div>
        </Band>
      )}
      <Band data-ground="dark">
        <div>
          <h2>来园区看看，再做决定</h2>
          <Inline>
            {offers(sitePaths.visit) && (
              <Action path={sitePaths.visit} data-variant="glow">
                预约参观
              </Action>
            )}
            <Action path={sitePaths.contact} data-variant="outline">
              联系我们
            </Action>
          </Inline>
        </div>
      </Band>
    </>
  );
}
