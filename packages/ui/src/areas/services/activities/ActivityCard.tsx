import { placesLeft, signUpObstacle, type PublishedActivity } from '@biopark/domain/internal';
import { Building2, CalendarDays, MapPin, Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Card, Muted, Spread } from '../../../foundation/primitives/layout.ts';
import { Progress } from '../../../foundation/primitives/Progress.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';

const Frame = styled(Card)`
  display: flex;
  flex-direction: column;
  gap: 10px;
  box-shadow: none;
  overflow-wrap: anywhere;
  h3 {
    flex: 1;
    margin: 0;
    font-size: 16px;
    font-weight: 600;
  }
  > p {
    display: -webkit-box;
    margin: 0 0 auto;
    overflow: hidden;
    color: ${token.textMuted};
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
`;

const Facts = styled.ul`
  ${plainList}
  display: grid;
  gap: 4px;
  li {
    display: flex;
    gap: 8px;
  }
  svg {
    flex: none;
    width: 14px;
    color: ${token.textMuted};
  }
`;

export function SignUpTag({ activity }: { activity: PublishedActivity }) {
  if (activity.calledOff) return <Tag tone="danger">活动已取消</Tag>;
  if (activity.signedUp) return <Tag tone="success">已报名</Tag>;
  const obstacle = signUpObstacle(activity, 1);
  return (
    <Tag tone={activity.ended ? 'neutral' : obstacle ? 'warning' : 'info'}>
      {obstacle ?? '报名中'}
    </Tag>
  );
}

interface ActivityCardProps {
  activity: PublishedActivity;
  /** Its buttons. */
  children: ReactNode;
}

export const ActivityCard = ({ activity, children }: ActivityCardProps) => (
  <Frame as="article" aria-label={activity.title}>
    <Spread>
      <h3>{activity.title}</h3>
      <SignUpTag activity={activity} />
    </Spread>
    <p>{activity.calledOff ? `取消原因：${activity.calledOff}` : activity.summary}</p>
    <Facts>
      <li>
        <CalendarDays aria-hidden /> {activity.eventDate}（{activity.applyDeadline} 截止报名）
      </li>
      <li>
        <MapPin aria-hidden /> {activity.location}
      </li>
      <li>
        <Building2 aria-hidden /> {activity.organizer}
      </li>
      {activity.pitchLimit > 0 && (
        <li>
          <Presentation aria-hidden /> 路演项目 {activity.pitchNum} / {activity.pitchLimit}
          {activity.pitched && '，本企业已申请'}
        </li>
      )}
    </Facts>
    <Progress label="已报名的比例" value={activity.personNum / activity.peopleLimit} />
    <Spread>
      <Muted>
        {activity.ended ? `${activity.personNum} 人报名` : `剩余 ${placesLeft(activity)} 个名额`}
      </Muted>
      {children}
    </Spread>
  </Frame>
);
