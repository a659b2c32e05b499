import type { ActivityFacts, LineUpEntry } from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Inline, Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { RichText } from '../../../patterns/richText/RichText.tsx';

const Title = styled.strong`
  font-size: 18px;
  font-weight: 600;
  overflow-wrap: anywhere;
`;

const lineUpColumns: Column<LineUpEntry>[] = [
  { id: 'projectName', header: '项目名称', kind: 'prose', cell: (row) => row.projectName },
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: (row) => row.companyName },
  { id: 'round', header: '融资轮次', cell: (row) => row.round },
];

interface ActivityViewProps {
  activity: ActivityFacts & { content: string; lineUp: LineUpEntry[] };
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
    {activity.calledOff && <Alert tone="danger">活动已取消：{activity.calledOff}</Alert>}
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
    {activity.pitchLimit > 0 && (
      <Section title={`路演项目（${activity.pitchNum} / ${activity.pitchLimit}）`}>
        {activity.lineUp.length > 0 ? (
          <PlainTable label="路演项目" columns={lineUpColumns} rows={activity.lineUp} />
        ) : (
          <Muted>还没有项目入选</Muted>
        )}
      </Section>
    )}
    {children}
  </Stack>
);
