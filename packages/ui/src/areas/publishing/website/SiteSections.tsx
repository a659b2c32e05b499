import type { ParkContacts, PublishedArticleDetail } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { ContactLines, hasContacts } from '../../../patterns/shell/ContactLines.tsx';
import { Cover } from './Cover.tsx';
import { SiteProse } from './SiteProse.tsx';
import { SiteSteps } from './SiteSteps.tsx';
import { Tile, Tiles, Vacant } from './siteStyles.ts';

export interface SiteSectionsProps {
  /** The published articles of one page column, in order. */
  sections: readonly PublishedArticleDetail[];
  /** `story` sets each beside a picture; `steps` numbers them. @default 'story' */
  layout?: 'story' | 'cards' | 'steps';
  /** Picks the drawing of the first section that has no cover. @default 0 */
  motif?: number;
  /** With the `cards` layout: the park's own contacts, as the first card. @default none */
  contacts?: ParkContacts;
}

const Story = styled.section`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: center;
  gap: 16px 72px;
  & + & {
    margin-top: 64px;
  }
  > [data-cover] {
    aspect-ratio: 16 / 9;
    border-radius: 18px;
  }
  &:nth-child(odd) > [data-cover] {
    order: 1;
  }
  > div > h2 {
    margin-bottom: 16px;
    font-size: 28px;
    + div {
      color: ${token.textMuted};
    }
  }
  ${NARROW} {
    grid-template-columns: minmax(0, 1fr);
    & + & {
      margin-top: 36px;
    }
    && > [data-cover] {
      order: 0;
      aspect-ratio: 12 / 5;
    }
    > div > h2 {
      margin-bottom: 8px;
      font-size: 21px;
    }
  }
`;

const Card = styled(Tile)`
  > div:last-child {
    color: ${token.textMuted};
    font-size: 15px;
  }
`;

const textOf = ({ content, files }: PublishedArticleDetail) => (
  <SiteProse html={content} files={files} />
);

/** A page that editors write, one article to a section. */
export function SiteSections({
  sections,
  layout = 'story',
  motif = 0,
  contacts,
}: SiteSectionsProps) {
  const reachable = layout === 'cards' && contacts && hasContacts(contacts);
  if (sections.length === 0 && !reachable) return <Vacant>园区尚未发布本页的详细介绍</Vacant>;
  if (layout === 'steps')
    return (
      <SiteSteps steps={sections.map((step) => ({ title: step.title, text: textOf(step) }))} />
    );
  if (layout === 'cards')
    return (
      <Tiles data-small data-fit>
        {reachable && (
          <Card>
            <Cover id={null} index={motif + sections.length} />
            <h2>联系方式</h2>
            <div>
              <ContactLines contacts={contacts} />
            </div>
          </Card>
        )}
        {sections.map((section, index) => (
          <Card key={section.id}>
            <Cover id={section.coverId} index={motif + index} />
            <h2>{section.title}</h2>
            {textOf(section)}
          </Card>
        ))}
      </Tiles>
    );
  return sections.map((section, index) => (
    <Story key={section.id}>
      <Cover id={section.coverId} index={motif + index} />
      <div>
        <h2>{section.title}</h2>
        {textOf(section)}
      </div>
    </Story>
  ));
}
