import {
  DEMAND_CATEGORIES,
  demandGuides,
  demandKinds,
  sitePaths,
  type DemandKind,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import { categoryIcons, kindsIn } from './serviceCategories.ts';
import { Go } from './siteLinks.tsx';
import { SiteSteps } from './SiteSteps.tsx';
import { IconBadge, Tile, Tiles } from './siteStyles.ts';

export interface SiteServicesProps {
  /** Explains how to ask for this one, and offers its neighbours. Without it all are listed. */
  kind?: DemandKind;
}

const Group = styled.section`
  &:not(:first-child) {
    margin-top: 56px;
    ${NARROW} {
      margin-top: 32px;
    }
  }
  > h2 {
    display: flex;
    align-items: center;
    gap: 14px;
    margin-bottom: 20px;
    font-size: 22px;
  }
  ${NARROW} {
    && li {
      gap: 2px;
      padding: 14px 16px;
    }
  }
`;

const stepsFor = (kind: DemandKind) => [
  { title: '在线提交', text: `用企业账号登录后填写需求。${demandGuides[kind].prompt}。` },
  demandKinds[kind].reviewed
    ? { title: '园区审核', text: '园区核对需求，通过后安排人员；未通过的会说明原因。' }
    : { title: '园区受理', text: '园区确认需求，并安排人员与企业联系。' },
  { title: '跟进办结', text: '每一步进展都会发送站内消息，也可以在“我的申请”中查看。' },
];

/** The park's services to companies by category, or the page of one of them. */
export function SiteServices({ kind }: SiteServicesProps) {
  const categories = kind ? [demandGuides[kind].category] : DEMAND_CATEGORIES;
  return (
    <>
      {kind && <SiteSteps steps={stepsFor(kind)} />}
      {categories.map((category) => {
        const Icon = categoryIcons[category];
        return (
          <Group key={category}>
            <h2>
              <IconBadge>
                <Icon />
              </IconBadge>
              {kind ? `更多${category}服务` : category}
            </h2>
            <Tiles>
              {kindsIn(category)
                .filter((other) => other !== kind)
                .map((other) => (
                  <Tile key={other}>
                    <h3>
                      <Go path={sitePaths.service(other)}>{demandKinds[other].label}</Go>
                    </h3>
                    <p>{demandGuides[other].summary}</p>
                  </Tile>
                ))}
            </Tiles>
          </Group>
        );
      })}
    </>
  );
}
