import type { ActivityFacts } from '@biopark/domain';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Descriptions } from '../primitives/Descriptions.tsx';
import { Inline, Stack } from '../primitives/layout.ts';
import { Section } from '../primitives/Section.tsx';
import { RichText } from '../richText/RichText.tsx';

const Title = styled.strong`
  font-size: 18px;
  font-weight: 600;
  overflow-wrap: anywhere;
`;

interface ActivityViewProps {
  activity: ActivityFacts & { content: string };
  tags: ReactNode;
  /** Above the facts. */
  notice?: ReactNode;
  /** Below the content. */
  children?: ReactNode;
}

/** An activity's facts and content, the same for its organiser, its reviewer and its guests. */
export const ActivityView = ({ activity, tags, notice, children }: ActivityViewProps) => (
  <Stack>
    <Inline>
      <Title>{activity.title}</Title>
      {tags}
    </Inline>
    {notice}
    <Descriptions
      items={[
        { label: '主办方', value: activity.organizer },
        { label: '活动日期', value: activity.eventDate },
        { label: '活动地点', value: activity.location },
        { label: '报名截止', value: `${activity.applyDeadline}（含当天）` },
        {
          label: '报名人数',
          value: `${activity.personNum} / ${activity.peopleLimit}${activity.needsIdcard ? '，需登记身份证号' : ''}`,
        },
        { label: '发布日期', value: activity.publishDate },
      ]}
    />
    <Section title="活动内容">
      <RichText html={activity.content} />
    </Section>
    {children}
  </Stack>
);
