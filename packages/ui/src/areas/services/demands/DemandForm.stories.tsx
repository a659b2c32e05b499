import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { COMPANIES, failWith, fileOf } from '../../../testing/fixtures.ts';
import { chooseFiles, fill, press, shows } from '../../../testing/play.ts';
import { DemandForm } from './DemandForm.tsx';

export default {
  title: '业务组件/园区服务/DemandForm 需求表单',
  component: DemandForm,
  args: {
    kind: 'decoration',
    steps: ['办理施工证', '进场施工', '竣工验收'],
    ownCompany: { id: '1', name: COMPANIES[0] ?? '' },
    defaultContact: { contacts: '唐子墨', tel: '13800000011' },
    upload: async ({ name, size }) => ({ id: 'report', name, size }),
    onAdd: fn(async () => undefined),
  },
} satisfies Meta<typeof DemandForm>;
type Story = StoryObj<typeof DemandForm>;

export const Default: Story = {
  name: '装修：房间、日期与图纸',
  async play({ args }) {
    await fill('装修房间', 'B2 301');
    await fill('开工日期', '2026-04-10');
    await fill('完工日期', '2026-04-01');
    await fill('服务需求', '隔出两间洁净室');
    await press('提交');
    await shows('完工日期不能早于开工日期');
    await shows('请上传施工图纸');
    await fill('完工日期', '2026-04-30');
    await chooseFiles([fileOf('平面图.pdf')]);
    await screen.findByRole('button', { name: '查看 平面图.pdf' });
    await press('提交');
    await shows('新增成功');
    await expect(args.onAdd).toHaveBeenCalledWith(
      expect.objectContaining({ room: 'B2 301', endDate: '2026-04-30', fileIds: ['report'] }),
    );
  },
};

export const Failing: Story = {
  name: '提交失败时保留输入',
  args: { kind: 'generalService', steps: [], onAdd: failWith('服务器错误') },
  async play() {
    await fill('服务需求', '增设指示牌');
    await press('提交');
    await shows('服务器错误');
    await expect(screen.getByLabelText('服务需求')).toHaveValue('增设指示牌');
  },
};
