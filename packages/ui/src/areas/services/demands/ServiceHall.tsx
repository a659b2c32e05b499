import {
  DEMAND_CATEGORIES,
  DEMAND_KINDS,
  demandGuides,
  demandKinds,
  type DemandKind,
  type OpenDemandCounts,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Card, Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { Link, type Destination } from '../../../foundation/primitives/Link.tsx';
import { textLink } from '../../../foundation/primitives/textLink.ts';
import { plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { KindHeading } from './KindHeading.tsx';

export interface ServiceHallProps {
  /** How many demands of each kind are open. @default no counts */
  openCounts?: OpenDemandCounts;
  /** Where a kind is asked for. Without it there is no 提交需求. */
  formOf?(kind: DemandKind): Destination;
  /** Where a kind's demands are listed. */
  listOf(kind: DemandKind): Destination;
}

const Group = styled.section`
  > h2 {
    margin: 0 0 8px;
    color: ${token.textMuted};
    font-size: 14px;
    font-weight: 500;
  }
  ul {
    ${plainList}
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(300px, 1fr));
    gap: 12px;
  }
  li {
    display: grid;
    align-content: space-between;
    gap: 8px;
    padding: 14px 16px 12px;
  }
  p {
    display: flex;
    gap: 16px;
    margin: 0 0 0 54px;
    > span {
      margin-left: auto;
      font-size: 13px;
    }
  }
  a {
    ${textLink}
  }
`;

/** Every kind of service as a card, each leading to its form and its list. */
export const ServiceHall = ({ openCounts = {}, formOf, listOf }: ServiceHallProps) => (
  <Stack>
    {DEMAND_CATEGORIES.map((category) => (
      <Group key={category}>
        <h2>{category}</h2>
        <ul>
          {DEMAND_KINDS.filter((kind) => demandGuides[kind].category === category).map((kind) => {
            const { label } = demandKinds[kind];
            return (
              <Card key={kind} as="li">
                <KindHeading kind={kind} as="h3" title={label} text={demandGuides[kind].summary} />
                <p>
                  {formOf && (
                    <Link to={formOf(kind)} aria-label={`${label}：提交需求`}>
                      提交需求
                    </Link>
                  )}
                  <Link to={listOf(kind)} aria-label={`${label}：查看记录`}>
                    查看记录
                  </Link>
                  {Boolean(openCounts[kind]) && <Muted>{openCounts[kind]} 项未办结</Muted>}
                </p>
              </Card>
            );
          })}
        </ul>
      </Group>
    ))}
  </Stack>
);
