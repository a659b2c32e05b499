import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent, waitFor } from 'storybook/test';
import { COMPANIES, pageOf } from '../../../testing/fixtures.ts';
import { dialog, fill, press, row, tick } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { LabBookingList } from './LabBookingList.tsx';
import { labBooking } from './testing/appointments.ts';

const meta = {
  title: '业务组件/园区服务/LabBookingList 实验室预约',
  component: LabBookingList,
  args: {
    page: pageOf([labBooking(0), labBooking(1)]),
    loadDetail: async (id) => labBooking(Number(id)),
    onAdd: fn(async () => undefined),
    ownCompany: { id: 'company-0', name: COMPANIES[0] ?? '' },
    defaultContact: { contacts: '唐子墨', tel: '13800000011' },
  },
} satisfies Meta<typeof LabBookingList>;
export default meta;
type Story = StoryObj<typeof LabBookingList>;

export const Default: Story = { name: '默认' };

export const Checklist: Story = {
  name: '查看需求意向',
  parameters: framed(),
  async play() {
    await press('查看', await row(1));
    await expect((await dialog(/需求意向/)).getByLabelText('液相色谱')).toBeChecked();
  },
};

export const OtherLab: Story = {
  name: '新增：只提交所选实验室的清单',
  parameters: framed(),
  async play({ args }) {
    await press('新增');
    const form = await dialog('实验室预约申请');
    await tick('液相色谱', form);
    await userEvent.click(form.getByRole('radio', { name: '联合创新实验室' }));
    await tick('生物标志物', form);
    await fill('预约日期', '2026-03-25', form);
    await fill('开始时间', '930', form);
    await fill('结束时间', '１１：００', form);
    await press('确定', form);
    await waitFor(() =>
      expect(args.onAdd).toHaveBeenCalledWith({
        ...args.defaultContact,
        companyId: 'company-0',
        companyName: COMPANIES[0],
        appointmentType: 2,
        startTime: '2026-03-25 09:30:00',
        endTime: '2026-03-25 11:00:00',
        innovationLaboratory: expect.objectContaining({ bioMarkers: true, pk: false }),
      }),
    );
  },
};
