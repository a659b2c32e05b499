import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { COMPANIES, pageOf, searchCompanies } from '../../../testing/fixtures.ts';
import { answer, dialog, fill, press, row, shows } from '../../../testing/play.ts';
import { ArticleTable } from './ArticleTable.tsx';
import { articles, deleteAll, labels, loaderOf, policy, upload } from './testing/fixtures.ts';

export default {
  title: '业务组件/内容发布/ArticleTable 文章、公告与政策',
  component: ArticleTable,
  args: {
    page: pageOf(articles),
    choices: { columns: [{ value: 'parkNews', label: '园区动态' }], labels },
    loadDetail: loaderOf(articles),
    upload,
    onAdd: fn(async () => undefined),
    onEdit: fn(async () => undefined),
    onPublish: fn(async () => undefined),
    onWithdraw: fn(async () => undefined),
    onDelete: deleteAll,
  },
} satisfies Meta<typeof ArticleTable>;
type Story = StoryObj<typeof ArticleTable>;

export const Default: Story = { name: '默认' };

export const Publish: Story = {
  name: '发布草稿',
  async play({ args }) {
    await press('发布');
    await answer('发布后所有访客可见');
    await shows('已发布');
    await expect(args.onPublish).toHaveBeenCalledWith({ id: '中试厂房改造进展', version: 3 });
  },
};

export const EditPublished: Story = {
  name: '修改已发布的文章',
  async play({ args }) {
    await press('编辑', await row(1));
    const form = await dialog('编辑文章');
    await shows(/保存后访客立即看到修改/, form);
    await fill('标题', '质谱服务', form);
    await press('保存', form);
    await shows('已保存');
    await expect(args.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({ title: '质谱服务', version: 3, weight: 1, labelIds: ['platform'] }),
    );
  },
};

export const Push: Story = {
  name: '把政策推送给指定企业',
  args: {
    desk: 'policies',
    page: pageOf([policy('研发后补助', '2026-04-30')]),
    searchCompanies,
    onPush: fn(async () => ({ sent: 1, repeated: 0, unreachable: 0 })),
  },
  async play({ args }) {
    await press('推送');
    const form = await dialog('推送政策');
    await userEvent.click(form.getByLabelText('指定企业'));
    await press('推送', form);
    await shows('请至少选择一家企业', form);
    await userEvent.type(form.getByRole('combobox'), '岷澜');
    await userEvent.click(await screen.findByRole('option', { name: COMPANIES[1] }));
    // The suggestions stay open for a further choice.
    await userEvent.tab();
    await form.findByRole('button', { name: `移除 ${COMPANIES[1]}` });
    await press('推送', form);
    await shows('已推送给 1 家企业');
    await expect(args.onPush).toHaveBeenCalledWith({ id: '研发后补助', companyIds: ['company-1'] });
  },
};
