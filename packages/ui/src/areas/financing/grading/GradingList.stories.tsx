import type { GradedApplicationDetail } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { failWith, LONG_COMPANY, pageOf } from '../../../testing/fixtures.ts';
import { dialog, dialogsClosed, fill, press, row, shows, tick } from '../../../testing/play.ts';
import { GradingList } from './GradingList.tsx';
import { application, finishedRound } from './testing/fixtures.ts';

const done = async () => undefined;
const over = (rows: GradedApplicationDetail[]) => ({
  page: pageOf(rows),
  loadDetail: async (id: string) => rows.find((one) => one.id === id) ?? application(id),
});
const awaited = { expertId: 'e2', expertName: '沈知远', sheet: null };

export default {
  title: '业务组件/金融与评审/GradingList 申报与评审',
  component: GradingList,
  args: {
    ...over([
      application('1', {
        state: 'scoring',
        progress: { scored: 1, experts: 2 },
        rounds: [{ ...finishedRound, seats: [...finishedRound.seats, awaited], result: null }],
      }),
      application('2', { applicantName: LONG_COMPANY }),
      application('3', {
        state: 'graded',
        score: '86.54',
        grade: 'A',
        round: 2,
        rounds: [{ ...finishedRound, round: 2 }, finishedRound],
      }),
    ]),
    onCheck: fn(done),
    onSendBack: fn(done),
    loadExperts: async () => [{ value: 'e3', label: '顾清和' }],
    onAssign: fn(done),
    onConfirm: fn(done),
    onReset: fn(done),
  },
} satisfies Meta<typeof GradingList>;
type Story = StoryObj<typeof GradingList>;

export const Default: Story = {
  name: '各轮评分',
  async play() {
    await press('详情', await row(3));
    await shows('第1轮评分（已重置）');
  },
};

export const Panel: Story = {
  name: '已评分的专家不能移除',
  async play({ args }) {
    await press('调整专家');
    await expect(await screen.findByRole('checkbox', { name: '高文博' })).toBeDisabled();
    await tick('沈知远');
    await tick('顾清和');
    await press('确定');
    await dialogsClosed();
    await expect(args.onAssign).toHaveBeenCalledWith({
      id: '1',
      version: 3,
      expertIds: ['e1', 'e3'],
    });
  },
};

export const Refusal: Story = {
  name: '不予入孵须说明原因',
  args: {
    line: 'incubation',
    ...over([
      application('1', {
        line: 'incubation',
        state: 'scored',
        amount: null,
        teamSize: 4,
        space: 80,
        rounds: [finishedRound],
      }),
    ]),
  },
  async play() {
    await press('确认评定');
    await shows('平均 86.54 分，A 优秀');
    await userEvent.click(screen.getByRole('radio', { name: '不予入孵' }));
    await press('确定');
    await shows('请说明不予入孵的原因');
  },
};

export const Overtaken: Story = {
  name: '他人已先处理时保留输入',
  args: { onReset: failWith('该申请已由周明远重置评分') },
  async play() {
    await press('重置评分', await row(3));
    await fill('重置原因', '企业提出异议');
    await press('确定');
    await shows('该申请已由周明远重置评分');
    await expect((await dialog('重置评分')).getByLabelText('重置原因')).toHaveValue('企业提出异议');
  },
};
