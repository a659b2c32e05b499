import type { DemandDetail } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import {
  COMPANIES,
  failWith,
  LONG_COMPANY,
  pageOf,
  searchCompanies,
} from '../../../testing/fixtures.ts';
import { choose, dialog, dialogsClosed, fill, press, shows } from '../../../testing/play.ts';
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
  assignee: null,
  steps: [],
  version: 1,
  files: [],
  timeline: [{ at: '2026-03-17T01:30:00.000Z', actor: '唐子墨', action: '提交需求', note: null }],
  ...changes,
});

const done = async () => undefined;

const meta = {
  title: '业务组件/园区服务/DemandList 服务需求',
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

const steps = [
  { name: '了解情况', doneBy: '林晓雯', doneAt: '2026-03-17T06:00:00.000Z' },
  { name: '律师对接' },
  { name: '出具意见' },
];

export const UnderWay: Story = {
  name: '指派、推进与提前办结',
  args: {
    kind: 'law',
    page: pageOf([demand('1', { kind: 'law', state: 'working', isCheck: null, steps })]),
    loadHandlers: async () => [{ value: 'u1', label: '林晓雯' }],
    onAssign: fn(done),
    onFinishStep: fn(done),
  },
  async play({ args }) {
    await shows('1/3');
    await press('指派');
    await screen.findByRole('option', { name: '林晓雯' });
    await choose('经办人', '林晓雯', await dialog('指派经办人'));
    await press('确定');
    await dialogsClosed();
    await expect(args.onAssign).toHaveBeenCalledWith({ id: '1', assigneeId: 'u1', version: 1 });
    await press('推进');
    await press('确定', await dialog('完成环节：律师对接'));
    await dialogsClosed();
    await expect(args.onFinishStep).toHaveBeenCalledWith({ id: '1', position: 1 });
    await press('办结');
    await shows(/律师对接、出具意见尚未完成/);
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
