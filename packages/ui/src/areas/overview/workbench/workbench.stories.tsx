import type { Application, Message } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Receipt } from 'lucide-react';
import { expect, fn, waitFor } from 'storybook/test';
import { COMPANIES, pageOf } from '../../../testing/fixtures.ts';
import { gone, press, shows } from '../../../testing/play.ts';
import { ApplicationList } from './ApplicationList.tsx';
import { AuditLogTable } from './AuditLogTable.tsx';
import { Inbox } from './Inbox.tsx';
import { InboxButton } from './InboxButton.tsx';
import { MessageFeed } from './MessageFeed.tsx';
import { Workbench } from './Workbench.tsx';
import { WorkQueue } from './WorkQueue.tsx';

const at = '2026-03-17T01:30:00.000Z';

const messages: Message[] = [
  {
    id: '2',
    title: '您有新的水费账单',
    body: '2026年2月水费 578.25 元，请于 3 月 15 日前缴纳。',
    link: '/myBills',
    createTime: at,
    readTime: null,
  },
  {
    id: '1',
    title: '入驻申请已通过',
    body: '成都犇鑫生物科技有限公司',
    link: null,
    createTime: at,
    readTime: at,
  },
];

const applications: Application[] = [
  {
    id: '1',
    kind: '参观预约',
    title: '参观孵化器',
    submittedAt: at,
    stage: 'waiting',
    stateLabel: '审核中',
    note: null,
    link: '/ApplyWatch',
  },
  {
    id: '2',
    kind: '物业服务',
    title: '办理月租车位',
    submittedAt: at,
    stage: 'refused',
    stateLabel: '未通过',
    note: '车位已满',
    link: '/PropertyService',
  },
];

const handlers = {
  onRead: fn(async () => undefined),
  onReadAll: fn(async () => undefined),
  onOpen: fn(),
};

export default {
  title: '业务组件/工作台与驾驶舱/Workbench 工作台与消息',
  component: Inbox,
  subcomponents: { ApplicationList, AuditLogTable, InboxButton, MessageFeed, Workbench, WorkQueue },
} satisfies Meta<typeof Inbox>;

export const Messages: StoryObj<typeof Inbox> = {
  name: 'Inbox 消息',
  args: { page: pageOf(messages), ...handlers },
  async play({ args }) {
    await press('查看');
    await waitFor(() => expect(args.onOpen).toHaveBeenCalledWith('/myBills'));
    await expect(args.onRead).toHaveBeenCalledWith(['2']);
  },
};

export const Bell: StoryObj = {
  name: 'InboxButton 未读数',
  render: () => <InboxButton unread={12} onOpen={handlers.onOpen} />,
};

export const Applications: StoryObj = {
  name: 'ApplicationList 我的申请',
  render: () => <ApplicationList page={pageOf(applications)} onOpen={handlers.onOpen} />,
};

export const Log: StoryObj = {
  name: 'AuditLogTable 操作日志',
  render: () => (
    <AuditLogTable
      page={pageOf([
        {
          id: '1',
          at,
          actor: '陈思颖',
          action: '编辑水费账单',
          path: '/bill/water/edit',
          recordId: '0mmve8u8',
          note: '费用：578.25 → 600.50',
        },
      ])}
    />
  ),
};

export const Home: StoryObj = {
  name: 'Workbench 工作台',
  render: () => (
    <Workbench
      queues={null}
      messages={<MessageFeed messages={messages} {...handlers} />}
      shortcuts={[
        { id: '1', label: '我的账单', icon: <Receipt />, to: { href: '#', onOpen: fn() } },
      ]}
    />
  ),
};

export const Waiting: StoryObj = {
  name: 'WorkQueue 待办事项',
  render: () => (
    <WorkQueue
      page={{
        total: 2,
        counts: { contracts: 1, passes: 1, visits: 0 },
        rows: [
          {
            id: '1',
            queue: 'contracts',
            recordId: '1',
            what: '合同 HT-2026-018',
            who: COMPANIES[0] ?? '',
            since: '2026-03-10T02:00:00.000Z',
          },
          {
            id: '2',
            queue: 'passes',
            recordId: '2',
            what: '危废转运 260318001',
            who: COMPANIES[1] ?? '',
            since: '2026-03-18T00:00:00.000Z',
          },
        ],
      }}
      destinationOf={({ recordId }) => ({ href: '#', onOpen: () => handlers.onOpen(recordId) })}
    />
  ),
  async play() {
    await shows('8 天');
    await shows('2 小时');
    await gone(/待审核参观预约/);
  },
};
