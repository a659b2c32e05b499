import type { DemandDetail } from '@biopark/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { COMPANIES, failWith, LONG_COMPANY, pageOf, searchCompanies } from '../testing/fixtures.ts';
import { choose, dialog, fill, press, shows } from '../testing/play.ts';
import { DemandList } from './DemandList.tsx';

const demand = (id: string, changes: Partial<DemandDetail> = {}): DemandDetail => ({
  id,
  kind: 'property',
  propertyType: 3,
  companyId: '1',
  companyName: COMPANIES[0] ?? '',
  contacts: '唐子墨',
  tel: '028-85550000',
  serviceDemand: '实验室下水管渗漏，请安排维修。',
  createTime: '2026-03-17T01:30:00.000Z',
  state: 'waiting',
  isCheck: 0,
  note: null,
  timeline: [{ at: '2026-03-17T01:30:00.000Z', actor: '唐子墨', action: '提交需求', note: null }],
  ...changes,
});

const done = async () => undefined;

const meta = {
  title: '业务组件/DemandList 服务需求',
  component: DemandList,
  args: {
    kind: 'property',
    page: pageOf([
      demand('1'),
      demand('2', { state: 'working', isCheck: 1, propertyType: 6 }),
      demand('3', { state: 'done', isCheck: 1, serviceDemand: '<b>需求</b>写得很长。'.repeat(40) }),
      demand('4', { state: 'rejected', isCheck: -1, companyName: LONG_COMPANY }),
      demand('5', { state: 'withdrawn', isCheck: null, propertyType: 9 }),
    ]),
    searchCompanies,
    loadDetail: async (id) => demand(id),
    onAdd: fn(done),
    onDecide: fn(done),
    onComplete: fn(done),
  },
} satisfies Meta<typeof DemandList>;
export default meta;
type Story = StoryObj<typeof DemandList>;

export const Default: Story = { name: '各种状态与未知类型', play: () => shows('未知') };

export const SubmissionFailed: Story = {
  name: '企业提交失败时保留输入',
  args: {
    ownCompany: { id: '1', name: COMPANIES[0] ?? '' },
    defaultContact: { contacts: '唐子墨', tel: '13800000011' },
    onAdd: fn(failWith('服务器错误')),
    onDecide: undefined,
    onComplete: undefined,
    onWithdraw: fn(done),
  },
  async play({ args }) {
    await press('新增');
    await choose('服务类型', '桶装水订购');
    await fill('服务需求', '30桶');
    await press('提交');
    await shows('服务器错误');
    await expect(screen.getByLabelText('服务需求')).toHaveValue('30桶');
    await expect(args.onAdd).toHaveBeenCalledWith(
      expect.objectContaining({ companyId: '1', propertyType: 6, serviceDemand: '30桶' }),
    );
  },
};

export const FromCompanyPage: Story = {
  name: '从企业页面进入时预填企业',
  args: { page: pageOf([]), defaultQuery: { companyId: '2', companyName: COMPANIES[1] } },
  async play() {
    await press('新增');
    const form = await dialog('新增物业服务需求');
    await expect(form.getByRole('combobox', { name: /企业名称/ })).toHaveValue(COMPANIES[1]);
  },
};
