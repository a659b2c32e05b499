import {
  SETUP_STEPS,
  setupStepsLeft,
  type SetupProgress,
  type SetupStep,
} from '@biopark/domain/internal';
import { Check } from 'lucide-react';
import { styled } from 'styled-components';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Card, Inline, Muted } from '../../../foundation/primitives/layout.ts';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { Progress } from '../../../foundation/primitives/Progress.tsx';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { ListCard, ListStrip } from '../../../patterns/list/listParts.tsx';

export interface SetupGuideProps {
  /** What the park has so far. Undefined while loading. */
  progress: SetupProgress | undefined;
  /** Where a step is taken. */
  destinationOf(step: SetupStep): Destination;
  /** Puts the guide away from the workbench, or brings it back. Without it there is no button. */
  onSetHidden?(input: { hidden: boolean }): Promise<unknown>;
}

interface StepWords {
  title: string;
  how: string;
  action: string;
  done(count: number): string;
}

const words: Record<SetupStep, StepWords> = {
  profile: {
    title: '园区名称与标志',
    how: '填写名称、标志和联系方式，关闭用不到的模块',
    action: '去设置',
    done: () => '已设置',
  },
  rooms: {
    title: '楼栋与房间',
    how: '导入房间表，其中的区域和楼栋会一并建立',
    action: '去导入房间',
    done: (count) => `${count} 个房间`,
  },
  companies: {
    title: '入驻企业',
    how: '导入企业名单，可带上各自使用的房间',
    action: '去导入企业',
    done: (count) => `${count} 家企业`,
  },
  payees: {
    title: '收款账户',
    how: '企业在账单和缴费通知上看到的转账账户',
    action: '去登记',
    done: (count) => `${count} 个账户`,
  },
  leases: {
    title: '租赁合同',
    how: '导入合同台账并审核，通过后占用房间、生成租金账单',
    action: '去导入合同',
    done: (count) => `${count} 份合同`,
  },
  staff: {
    title: '园区同事',
    how: '添加财务、服务和安全人员，各自只看到用得到的页面',
    action: '去添加',
    done: (count) => `${count} 位同事`,
  },
  users: {
    title: '企业用户',
    how: '导入姓名和手机号即可，不必替他们设置密码',
    action: '去导入用户',
    done: (count) => `${count} 位用户`,
  },
  signIns: {
    title: '邀请登录',
    how: '把邀请链接或二维码发给他们，由本人设置密码',
    action: '去邀请',
    done: (count) => `${count} 位已激活`,
  },
};

const Steps = styled.ol`
  ${plainList}
  counter-reset: step;

  li {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 10px 16px;
    border-top: 1px solid ${token.border};
    counter-increment: step;

    > div {
      display: grid;
      flex: 1;
    }
    > a {
      flex: none;
    }
  }
  strong {
    font-weight: 500;
  }
  [aria-current] {
    background: ${token.accentSoft};
  }
`;

const Mark = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  box-sizing: border-box;
  width: 24px;
  height: 24px;
  border: 1px solid ${token.borderStrong};
  border-radius: 50%;
  font-size: 12px;

  &:empty::before {
    content: counter(step);
  }
  &:not(:empty) {
    border: 0;
    background: ${token.accent};
    color: ${token.onAccent};
  }
`;

const Bar = styled.div`
  padding: 0 16px 12px;
`;

function waitingIn(step: SetupStep, { pendingLeases, invitedUsers }: SetupProgress) {
  if (step === 'leases' && pendingLeases > 0) return `${pendingLeases} 份待审核`;
  if (step === 'signIns' && invitedUsers > 0) return `${invitedUsers} 位未激活`;
  return undefined;
}

/** The steps that take an empty park live, ticked off from what it has stored. */
export function SetupGuide({ progress, destinationOf, onSetHidden }: SetupGuideProps) {
  const { attempt, toast } = useFeedback();
  if (!progress)
    return (
      <Card>
        <Skeleton />
      </Card>
    );
  const { made, hidden } = progress;
  const left = setupStepsLeft(progress);
  const done = SETUP_STEPS.length - left.length;
  const toggle = () =>
    attempt(async () => {
      await onSetHidden?.({ hidden: !hidden });
      toast(hidden ? '已放回工作台' : '已收起，可在「系统 › 开园向导」中找到');
    });
  return (
    <ListCard as="section" aria-label="开园向导">
      <ListStrip>
        <Inline>
          <h2>开园向导</h2>
          <Muted>
            {left.length === 0 ? '已全部完成' : `已完成 ${done} / ${SETUP_STEPS.length} 步`}
          </Muted>
        </Inline>
        {onSetHidden && left.length > 0 && (
          <Button variant="quiet" onClick={toggle}>
            {hidden ? '在工作台显示' : '不在工作台显示'}
          </Button>
        )}
      </ListStrip>
      <Bar>
        <Progress label="开园进度" value={done / SETUP_STEPS.length} />
      </Bar>
      <Steps>
        {SETUP_STEPS.map((step) => {
          const { title, how, action, done: result } = words[step];
          const isDone = !left.includes(step);
          const waiting = waitingIn(step, progress);
          return (
            <li key={step} aria-current={step === left[0] ? 'step' : undefined}>
              <Mark>{isDone && <Check size={14} role="img" aria-label="已完成" />}</Mark>
              <div>
                <strong>{title}</strong>
                <Muted>{isDone ? result(made[step]) : how}</Muted>
              </div>
              {waiting && <Tag tone="warning">{waiting}</Tag>}
              <TextLink to={destinationOf(step)} aria-label={isDone ? `查看${title}` : undefined}>
                {isDone ? '查看' : step === 'leases' && waiting ? '去审核' : action}
              </TextLink>
            </li>
          );
        })}
      </Steps>
    </ListCard>
  );
}
