import type { Page, Roadshow } from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { ListProps, ListQuery } from '../../../patterns/list/listTypes.ts';
import { Cover } from './Cover.tsx';
import { Listing } from './Listing.tsx';
import { Go } from './siteLinks.tsx';
import { Facts, Tile, Tiles } from './siteStyles.ts';

export interface SiteRoadshowsProps extends ListProps<Page<Roadshow>, ListQuery> {
  /** The app's path at which people sign up for one. */
  pathOf(roadshow: Roadshow): string;
}

/** The park's roadshows, as visitors see them. */
export const SiteRoadshows = ({ pathOf, ...list }: SiteRoadshowsProps) => (
  <Listing of={list} noun="路演">
    {(roadshows) => (
      <Tiles>
        {roadshows.map((roadshow, index) => (
          <Tile key={roadshow.id}>
            <Cover index={index} />
            <Facts>
              {roadshow.ended ? (
                <Tag>{roadshow.calledOff ? '活动已取消' : '报名已截止'}</Tag>
              ) : (
                <Tag tone="success">报名至 {roadshow.applyDeadline}</Tag>
              )}
            </Facts>
            <h2>
              <Go path={pathOf(roadshow)}>{roadshow.title}</Go>
            </h2>
            <Facts>
              <time>{roadshow.eventDate}</time>
              <span>{roadshow.location}</span>
            </Facts>
            <p>{roadshow.summary}</p>
          </Tile>
        ))}
      </Tiles>
    )}
  </Listing>
);
