import type { CompanyDocument } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { fileOf, LONG_COMPANY, pageOf } from '../../../testing/fixtures.ts';
import {
  choose,
  chooseFiles,
  dialog,
  dialogsClosed,
  fill,
  press,
  row,
} from '../../../testing/play.ts';
import { CompanyDocumentList } from './CompanyDocumentList.tsx';
import { done } from './testing/people.ts';

const licence = (
  validity: CompanyDocument['validity'],
  expiresOn: string | null,
): CompanyDocument => ({
  id: validity,
  companyName: LONG_COMPANY,
  kind: '生产经营许可',
  title: '药品生产许可证',
  file: { id: 'picture', name: '许可证.png', size: 482_000 },
  expiresOn,
  validity,
  uploaderName: '唐子墨',
  createTime: '2026-01-17T01:30:00.000Z',
});

const meta = {
  title: '业务组件/企业与账号/CompanyDocumentList 证照资料',
  component: CompanyDocumentList,
  args: {
    page: pageOf([
      licence('valid', null),
      licence('expiring', '2026-04-01'),
      licence('expired', '2026-02-01'),
    ]),
    keeping: {
      upload: async ({ name, size }) => ({ id: 'report', name, size }),
      onAdd: fn(done),
      onDelete: fn(done),
    },
  },
} satisfies Meta<typeof CompanyDocumentList>;
export default meta;
type Story = StoryObj<typeof CompanyDocumentList>;

export const Default: Story = {
  name: '上传',
  async play({ args }) {
    await press('上传资料');
    await fill('资料名称', '环评批复');
    await choose('资料类型', '环评与安评');
    await chooseFiles([fileOf('批复.pdf')]);
    await screen.findByRole('button', { name: '移除 批复.pdf' });
    await press('确定');
    await dialogsClosed();
    await expect(args.keeping?.onAdd).toHaveBeenCalledWith(
      expect.objectContaining({ title: '环评批复', kind: '环评与安评', fileId: 'report' }),
    );
  },
};

export const Staff: Story = {
  name: '园区人员只读',
  args: { withCompany: true, keeping: undefined },
  async play() {
    await expect(screen.queryByRole('button', { name: '删除' })).toBeNull();
    await press('查看', await row(1));
    await dialog('许可证.png');
  },
};
