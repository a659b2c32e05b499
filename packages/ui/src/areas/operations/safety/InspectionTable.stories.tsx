import type { Hazard, HazardState, Inspection } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { COMPANIES, LONG_COMPANY, pageOf, searchCompanies } from '../../../testing/fixtures.ts';
import { answer, dialog, dialogsClosed, press, row, shows } from '../../../testing/play.ts';
import { InspectionTable } from './InspectionTable.tsx';
import { hazardIn } from './testing/hazards.ts';

const inspection = (
  id: string,
  dangerList: Hazard[],
  companyName = COMPANIES[0] ?? '',
): Inspection => ({
  id,
  companyId: id,
  companyName,
  checkTime: '2026-03-14',
  contactName: '唐子墨',
  contactTel: '028-85550000',
  remarks: null,
  dangerCount: dangerList.length,
  dangerList,
  version: 4,
});

const three = inspection('1', [
  hazardIn('open', { dangerDesc: '甲', overdueDays: 2 }),
  hazardIn('answered', { dangerDesc: '乙' }),
  hazardIn('rectified', { dangerDesc: '丙' }),
]);
const done = async () => undefined;

const meta = {
  title: '业务组件/园区运营/InspectionTable 安全检查记录',
  component: InspectionTable,
  args: {
    page: pageOf([three, inspection('2', [], COMPANIES[1])]),
    loadHazard: async (id) => hazardIn(id as HazardState),
    editing: {
      onAdd: fn(done),
      onEdit: fn(done),
      loadInspection: async () => three,
      searchCompanies,
      upload: async ({ name, size }) => ({ id: 'picture', name, size }),
    },
    onDelete: fn(async (id: string) => ({ done: [id], skipped: [] })),
  },
} satisfies Meta<typeof InspectionTable>;
export default meta;
type Story = StoryObj<typeof InspectionTable>;

export const Default: Story = {
  name: '合并行与无隐患的检查',
  async play() {
    const merged = (await row(1)).getAllByRole('cell').map((cell) => cell.getAttribute('rowspan'));
    await expect(merged).toEqual(['3', '3', '3', '3', '3', null, null, null, null, null, '3']);
    await shows('无问题', await row(4));
  },
};

export const RemoveHazard: Story = {
  name: '编辑时移除中间的隐患',
  async play({ args }) {
    await press('编辑', await row(2));
    const form = await dialog('编辑安全检查记录');
    await press('移除隐患 2', form);
    await answer('确定移除该隐患？');
    const second = within(form.getByRole('group', { name: '隐患 2' }));
    await expect(second.getByLabelText('隐患问题')).toHaveValue('丙');
    await press('确定', form);
    await dialogsClosed();
    await expect(args.editing?.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({
        version: 4,
        dangerList: [
          expect.objectContaining({ id: 'open', dangerDesc: '甲', fileIds: ['picture'] }),
          expect.objectContaining({ id: 'rectified', dangerDesc: '丙', correctState: '已整改' }),
        ],
      }),
    );
  },
};

export const RestoreHazard: Story = {
  name: '移除有证明的隐患，再恢复',
  async play({ args }) {
    await press('编辑', await row(1));
    const form = await dialog('编辑安全检查记录');
    await press('移除隐患 3', form);
    await answer('企业的整改证明已通过复查');
    await press('恢复 丙', form);
    await press('确定', form);
    await dialogsClosed();
    await expect(args.editing?.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({
        dangerList: three.dangerList.map(({ id }) => expect.objectContaining({ id })),
      }),
    );
  },
};

export const Delete: Story = {
  name: '删除前说明会删去全部隐患',
  async play({ args }) {
    await press('删除', await row(1));
    await answer('及其全部 3 项隐患');
    await shows('删除成功');
    await expect(args.onDelete).toHaveBeenCalledWith('1');
  },
};

export const Long: Story = {
  name: '二十项隐患，只读',
  args: {
    editing: undefined,
    onDelete: undefined,
    page: pageOf([
      inspection(
        '1',
        Array.from({ length: 20 }, (_, index) =>
          hazardIn('open', {
            id: `${index}`,
            dangerDesc: '<b>通风橱</b>风速不足。'.repeat(1 + (index % 5)),
          }),
        ),
        LONG_COMPANY,
      ),
    ]),
  },
  async play() {
    await row(20);
    await expect(screen.queryByRole('button', { name: '编辑' })).toBeNull();
  },
};
