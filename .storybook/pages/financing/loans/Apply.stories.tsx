import { expect, screen } from 'storybook/test';
import { fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/金融服务/填写贷款申请',
  tags: ['!autodocs'],
  args: { path: '/loanApply', account: 'tenant1' },
};

export const Fresh: PageStory = {
  name: '新申请',
  async play() {
    await expect(await screen.findByLabelText('申请企业名称')).toHaveValue(
      '成都犇鑫生物科技有限公司',
    );
    await fill('实际控制人姓名', '唐子墨');
    await press('研发实力');
    await shows('草稿已保存');
    await shows('核心专利数量');
  },
};

export const SentBack: PageStory = {
  name: '初审退回后修改',
  args: { path: '/loansList' },
  async play() {
    await press('详情', await row(2));
    await shows('初审退回意见');
    await press('信用记录及银行合作评价');
    await press('提交申请');
    await shows('初审补充完成');
  },
};

export const ForCompany: PageStory = {
  name: '管理员代为申请',
  args: { account: 'admin' },
  play: async () => void (await screen.findByRole('combobox', { name: '申请企业' })),
};

export const Missing: PageStory = {
  name: '草稿不存在',
  args: { path: '/loanApply?id=gone' },
  play: () => shows('这份草稿不存在或已被删除'),
};
