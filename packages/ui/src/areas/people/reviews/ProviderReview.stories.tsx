import { byProviderSlot, providerTypesOf, type ProviderDetail } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { LONG_COMPANY, pageOf } from '../../../testing/fixtures.ts';
import { press, row, shows } from '../../../testing/play.ts';
import { ProviderApply } from './ProviderApply.tsx';
import { ProviderDirectory } from './ProviderDirectory.tsx';
import { ProviderReview } from './ProviderReview.tsx';

const provider: ProviderDetail = {
  id: '1',
  companyName: LONG_COMPANY,
  businessContactTel: '028-85551234',
  types: providerTypesOf(['testing-1', 'testing-2', 'supply-3']),
  industry: '检验检测',
  detail: '<p>上门<strong>取样</strong><button onclick="alert(1)">领奖</button></p>',
  files: byProviderSlot((slot) => [{ id: slot, name: `${slot}.pdf`, size: 482_000 }]),
  createTime: '2026-03-17T01:30:00.000Z',
  auditState: 0,
  auditOpinion: null,
  superseded: false,
  warnings: [],
  timeline: [{ at: '2026-03-17T01:30:00.000Z', actor: '唐子墨', action: '提交申请', note: null }],
};
const listed = { ...provider, listedAt: provider.createTime, suspension: null };

const meta = {
  title: '业务组件/企业与账号/ProviderReview 服务商',
  component: ProviderReview,
  subcomponents: { ProviderApply, ProviderDirectory },
  args: { page: pageOf([provider]), loadDetail: async () => provider, onDecide: fn() },
} satisfies Meta<typeof ProviderReview>;
export default meta;
type Story = StoryObj<typeof ProviderReview>;

export const Detail: Story = {
  name: '审核：富文本经过清理',
  async play() {
    await press('详情', await row(1));
    await shows('取样');
    await expect(screen.queryByRole('button', { name: '领奖' })).toBeNull();
  },
};

export const Applicant: Story = {
  name: '申请人：重新提交后等待审核',
  render: () => (
    <ProviderApply
      applications={[
        provider,
        { ...provider, id: '0', auditState: -1, auditOpinion: '执照模糊', superseded: true },
      ]}
      upload={fn()}
      onSubmit={fn()}
    />
  ),
};

export const Directory: Story = {
  name: '名录',
  render: () => <ProviderDirectory page={pageOf([listed])} loadListing={async () => listed} />,
};
