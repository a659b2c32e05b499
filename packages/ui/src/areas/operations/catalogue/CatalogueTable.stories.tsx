import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { failWith, pageOf, searchCompanies } from '../../../testing/fixtures.ts';
import { choose, dialog, fill, press, row, shows } from '../../../testing/play.ts';
import { CatalogueTable } from './CatalogueTable.tsx';
import { devices, deviceTypes, services, serviceTypes } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区运营/CatalogueTable 设备与服务管理',
  component: CatalogueTable,
  args: {
    mark: 'device',
    page: pageOf(devices),
    types: deviceTypes,
    searchCompanies,
    upload: fn(async () => ({ id: 'picture', name: '照片.png', size: 2048 })),
    onAdd: fn(async () => undefined),
    onEdit: fn(async () => undefined),
    onShelve: fn(async () => undefined),
    onDelete: fn(async (ids: string[]) => ({ done: ids, skipped: [] })),
  },
} satisfies Meta<typeof CatalogueTable>;

type Story = StoryObj<typeof CatalogueTable>;

export const Default: Story = { name: '设备' };
export const Empty: Story = { name: '暂无数据', args: { page: pageOf([]) } };

export const ShelfFailure: Story = {
  name: '下架失败时开关不变',
  args: { onShelve: fn(failWith('设备不存在或已被删除')) },
  async play({ args }) {
    const control = await screen.findByRole('switch', { name: '上架 高效液相色谱仪' });
    await userEvent.click(control);
    await shows('设备不存在或已被删除');
    await expect(args.onShelve).toHaveBeenCalledWith('高效液相色谱仪', false);
    await expect(control).toBeChecked();
  },
};

export const EditImported: Story = {
  name: '编辑导入的设备：不需要图片',
  async play({ args }) {
    await press('编辑', await row(2));
    const form = await dialog('编辑设备');
    await fill('主要功能', '定量，定性、 定量', form);
    await userEvent.tab();
    await expect(form.getByLabelText('主要功能')).toHaveValue('定量,定性');
    await press('确定', form);
    await shows('修改成功');
    await expect(args.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({
        version: 3,
        mainFunc: ['定量', '定性'],
        companyId: 'company-1',
        img: [],
      }),
    );
  },
};

export const Cascade: Story = {
  name: '服务：改选上级会清空下级',
  args: { mark: 'service', page: pageOf(services), types: serviceTypes },
  async play({ args }) {
    await press('编辑');
    const form = await dialog('编辑服务');
    await choose('服务大类', '临床前研究', form);
    await expect(form.getByLabelText('服务小类')).toHaveValue('');
    await choose('服务小类', '安全性评价', form);
    await choose('服务类别', '企业服务', form);
    await press('确定', form);
    await shows('请选择服务大类');
    await shows('请选择服务小类');
    await choose('服务大类', '知识产权', form);
    await choose('服务小类', '专利代理', form);
    await press('确定', form);
    await shows('修改成功');
    await expect(args.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({ tag: 3, mainTypeId: '知识产权', subTypeId: '专利代理' }),
    );
  },
};
