import type { HazardState } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failWith, fileOf, LONG_COMPANY, pageOf } from '../../../testing/fixtures.ts';
import {
  answer,
  chooseFiles,
  dialog,
  dialogsClosed,
  fill,
  press,
  shows,
} from '../../../testing/play.ts';
import { HazardList } from './HazardList.tsx';
import { hazardIn } from './testing/hazards.ts';

const done = async () => undefined;

const meta = {
  title: '业务组件/园区运营/HazardList 隐患整改与复查',
  component: HazardList,
  args: {
    page: pageOf([hazardIn('answered', { companyName: LONG_COMPANY })]),
    counts: { answered: 1, overdue: 3 },
    loadHazard: async (id) => hazardIn(id as HazardState),
    reviewing: { onAccept: fn(done), onReturn: fn(failWith('该隐患已由周明远复查通过')) },
  },
} satisfies Meta<typeof HazardList>;
export default meta;
type Story = StoryObj<typeof HazardList>;

export const Default: Story = {
  name: '复查通过',
  async play({ args }) {
    await press('复查');
    await shows('2025年度审计报告.pdf');
    await press('通过');
    await answer('确认该隐患已整改？');
    await dialogsClosed();
    await expect(args.reviewing?.onAccept).toHaveBeenCalledWith({ id: 'answered', version: 2 });
  },
};

export const ReturnRefused: Story = {
  name: '退回失败时保留原因',
  async play() {
    await press('复查');
    await press('退回');
    await fill('退回原因', '请补拍全景');
    await press('确定', await dialog('退回整改'));
    await shows('该隐患已由周明远复查通过');
    await expect(screen.getByLabelText('退回原因')).toHaveValue('请补拍全景');
  },
};

export const Company: Story = {
  name: '企业再次提交证明',
  args: {
    page: pageOf([hazardIn('returned', { overdueDays: 3 })]),
    reviewing: undefined,
    answering: {
      onAnswer: fn(done),
      upload: async ({ name, size }) => ({ id: 'picture', name, size }),
    },
  },
  async play({ args }) {
    await shows('已逾期 3 天');
    await press('提交整改');
    await shows('上次被退回：照片看不清压力表');
    await fill('整改说明', '已补拍');
    await press('提交');
    await shows('请上传整改后的照片或证明文件');
    await chooseFiles([fileOf('压力表.jpg')]);
    await screen.findByRole('button', { name: '移除 压力表.jpg' });
    await press('提交');
    await dialogsClosed();
    await expect(args.answering?.onAnswer).toHaveBeenCalledWith({
      id: 'returned',
      version: 2,
      note: '已补拍',
      fileIds: ['picture'],
    });
  },
};

export const Empty: Story = {
  name: '无数据',
  args: { page: pageOf([]) },
  play: () => shows('暂无数据'),
};
