import type { ReviewState, SettlementDetail } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { ReviewList } from '../../../patterns/workflow/ReviewList.tsx';
import { ReviewStateTag } from '../../../patterns/workflow/ReviewStateTag.tsx';
import { COMPANIES, failWith, LONG_COMPANY, pageOf } from '../../../testing/fixtures.ts';
import { answer, fill, press, row, shows } from '../../../testing/play.ts';
import { areas, buildings } from '../companies/testing/places.ts';
import { SettlementApply } from './SettlementApply.tsx';
import { SettlementReview } from './SettlementReview.tsx';

const settlement = (name: string, changes: Partial<SettlementDetail> = {}): SettlementDetail => ({
  id: name,
  name,
  legalRepresentative: '罗若琳',
  creditCode: '91350100M000100Y43',
  capital: '2500.5',
  capitalUnit: '万元',
  capitalType: '人民币',
  establishmentDate: '2021-06-18',
  areaCode: '440000',
  cityCode: '441900',
  districtCode: null,
  areaName: '广东省 / 东莞市',
  registerAddr: '科园南路88号',
  businessContacts: '唐子墨',
  businessContactPosition: '总经理',
  businessContactTel: '13800000011',
  whetherSettled: true,
  roomIds: ['A1-0101'],
  superseded: false,
  rooms: [{ id: 'A1-0101', name: 'A1栋 1层 A1-0101' }],
  corporateServicePersonnel: null,
  logo: null,
  logoFile: null,
  createTime: '2026-03-17T01:30:00.000Z',
  auditState: 0,
  auditOpinion: null,
  warnings: ['房间 A1-0101 已由其他企业使用，通过后不会分配'],
  timeline: [{ at: '2026-03-17T01:30:00.000Z', actor: '唐子墨', action: '提交申请', note: null }],
  ...changes,
});

const meta = {
  title: '业务组件/企业与账号/SettlementReview 入驻审核',
  component: SettlementReview,
  subcomponents: { SettlementApply, ReviewList, ReviewStateTag },
  args: {
    page: pageOf(COMPANIES.map((name) => settlement(name))),
    pendingCount: 5,
    loadDetail: async (id) => settlement(id),
    onDecide: fn(async () => undefined),
  },
} satisfies Meta<typeof SettlementReview>;
export default meta;
type Story = StoryObj<typeof SettlementReview>;

export const Default: Story = { name: '默认' };

export const Rejected: Story = {
  name: '已驳回与未知状态',
  args: {
    query: { auditState: -1 },
    page: pageOf([
      settlement(LONG_COMPANY, {
        auditState: -1,
        auditOpinion: '<b>材料</b>不全，请补充环评备案。'.repeat(4),
      }),
      settlement('成都沐杉', { auditState: 7 as ReviewState }),
    ]),
  },
  async play() {
    await shows('未知');
    await expect(screen.queryByRole('button', { name: '通过' })).toBeNull();
  },
};

export const Approve: Story = {
  name: '通过',
  async play({ args }) {
    await press('通过', await row(1));
    await shows(/通过后不会分配/);
    await answer('是否确认通过审核?');
    await shows('审批成功');
    await expect(args.onDecide).toHaveBeenCalledWith(COMPANIES[0], { state: 1 });
  },
};

export const Reject: Story = {
  name: '驳回',
  async play({ args }) {
    await press('驳回', await row(2));
    await press('确定');
    await shows('请输入驳回原因');
    await fill('驳回原因', ' 材料不全 ');
    await press('确定');
    await shows('驳回成功');
    await expect(args.onDecide).toHaveBeenCalledWith(COMPANIES[1], {
      state: -1,
      reason: '材料不全',
    });
  },
};

export const AlreadyDecided: Story = {
  name: '已被他人审核',
  args: { onDecide: failWith('该申请已由周明远于 2026-03-18 09:58 通过') },
  async play() {
    await press('通过', await row(1));
    await answer('是否确认通过审核?');
    await shows(/已由周明远/);
  },
};

export const DetailFailed: Story = {
  name: '详情加载失败',
  args: { loadDetail: failWith('服务器错误') },
  async play() {
    await press('详情', await row(1));
    await shows('重试');
  },
};

const onSubmit = fn(async () => undefined);

export const Applicant: Story = {
  name: '申请人：在被驳回的一份上修改',
  render: () => (
    <SettlementApply
      applications={[settlement(LONG_COMPANY, { auditState: -1, auditOpinion: '地址有误' })]}
      loadAreas={async () => areas}
      loadBuildings={async () => buildings}
      upload={fn()}
      onSubmit={onSubmit}
    />
  ),
  async play() {
    await press('修改并重新提交');
    await fill('注册地址', '科技二路10号');
    await press('提交');
    await shows('提交成功');
    await expect(onSubmit).toHaveBeenCalledWith(
      expect.objectContaining({
        previousId: LONG_COMPANY,
        registerAddr: '科技二路10号',
        area: ['440000', '441900'],
        whetherSettled: true,
        roomIds: ['A1-0101'],
      }),
    );
  },
};

const call = fn();

export const Adapted: Story = {
  name: '自己的列、筛选和操作',
  args: {
    columns: (all) => [
      ...all,
      { id: 'call', header: '称呼', cell: (one) => `${one.businessContacts}经理` },
    ],
    filters: (all) => all.filter(({ name }) => name !== 'date'),
    rowActions: (one, all) => [
      ...all.filter(({ id }) => id !== 'reject'),
      { label: '致电', onAction: () => call(one.businessContactTel) },
    ],
  },
  async play() {
    await shows('唐子墨经理');
    await expect(screen.queryByLabelText('提交日期')).toBeNull();
    await expect(screen.queryByRole('button', { name: '驳回' })).toBeNull();
    await press('致电', await row(1));
    await expect(call).toHaveBeenLastCalledWith('13800000011');
  },
};
