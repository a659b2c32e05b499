import { screen, userEvent, within } from 'storybook/test';
import {
  answer,
  chooseFiles,
  dialog,
  fill,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/金融服务/贷款申请',
  tags: ['!autodocs'],
  args: { path: '/loansList', account: 'tenant1' },
};

export const Filled: PageStory = { name: '企业', play: () => shows('共 6 条') };

export const Phone: PageStory = {
  ...Filled,
  name: '手机',
  globals: { viewport: { value: 'phone' } },
};

export const Reviewer: PageStory = {
  name: '初审人员',
  args: { path: '/loansListNew', account: 'reviewer' },
  play: () => shows('复审状态'),
};

export const Supplement: PageStory = {
  name: '补充资料并查看审批时的资料',
  async play() {
    await press('详情', await row(3));
    await press('补充资料');
    const form = await dialog('补充资料');
    await fill('补充说明', '已更新融资金额', form);
    await userEvent.selectOptions(
      form.getByLabelText('修改申请表'),
      'intendedFinancingAmountClaims',
    );
    await fill('意向债权融资金额', '1234', form);
    await press('提交', form);
    await shows('1,234');
    const banks = within(await screen.findByRole('table', { name: '各银行审批' }));
    await userEvent.click(
      (await banks.findAllByRole('button', { name: '审批时的资料' }))[0] ?? document.body,
    );
    await shows('申请企业名称', await dialog('澄江银行科技支行审批时的资料'));
  },
};

export const AfterLoan: PageStory = {
  name: '接受方案与贷后资料',
  async play() {
    await press('详情', await row(3));
    await press('接受方案');
    await answer('澄江银行科技支行');
    await press('上传贷后资料');
    const form = await dialog('上传贷后资料');
    await chooseFiles([new File(['借款合同'], '借款合同.txt')], form);
    await form.findByRole('button', { name: '查看 借款合同.txt' });
    await press('确定', form);
    await shows(/新增贷后资料/);
  },
};

export const HandOver: PageStory = {
  name: '转交',
  async play() {
    await press('详情', await row(1));
    await press('转交');
    const form = await dialog('转交申请');
    await press('确定', form);
    await shows('请选择同事');
  },
};

export const Copy: PageStory = {
  name: '被拒后重新申请',
  async play() {
    await press('重新申请', await row(4));
    await screen.findByRole('checkbox', { name: /仪器设备购置贷/, checked: true });
  },
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/loansList?keyword=无', account: 'reviewer' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /apply\/list/ },
  play: () => shows('服务器错误'),
};
