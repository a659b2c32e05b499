import type { CompanyRequest } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { LONG_COMPANY, pageOf, searchCompanies } from '../../../testing/fixtures.ts';
import { shows } from '../../../testing/play.ts';
import { CompanySummary } from './CompanySummary.tsx';

const repair: CompanyRequest = {
  id: '1',
  kind: '物业服务需求',
  title: '通风橱有异响',
  submittedAt: '2026-03-17T01:30:00.000Z',
  stage: 'waiting',
  stateLabel: '处理中',
  note: null,
  link: '#repair',
  submitter: '唐子墨',
};

const meta = {
  title: '业务组件/企业与账号/CompanySummary 业务汇总',
  component: CompanySummary,
  args: {
    defaultQuery: { companyId: '1' },
    page: {
      ...pageOf([
        repair,
        { ...repair, id: '2', title: '订购桶装水', stage: 'done', stateLabel: '已完成' },
      ]),
      companyName: LONG_COMPANY,
      stages: { waiting: 1, done: 1, refused: 0, closed: 0 },
    },
    searchCompanies,
    linkTo: ({ id, link }) => (id === '1' ? { href: link } : undefined),
  },
} satisfies Meta<typeof CompanySummary>;
export default meta;
type Story = StoryObj<typeof CompanySummary>;

export const Default: Story = {
  name: '能打开的申请是链接',
  play: async () => expect(await screen.findByRole('link')).toHaveTextContent('通风橱有异响'),
};

export const NoCompany: Story = {
  name: '未选择企业',
  args: { defaultQuery: {} },
  play: () => shows(/选择一家企业/),
};
