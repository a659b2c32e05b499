import { userEvent } from 'storybook/test';
import { dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/金融服务/贷款审核',
  tags: ['!autodocs'],
  args: { path: '/loansCheck', account: 'bank1' },
};

export const Filled: PageStory = { name: '银行', play: () => shows('银行状态') };

export const Incomplete: PageStory = {
  name: '复审：必填项',
  args: { path: '/loansCheckNew?qryCheckState=9000' },
  async play() {
    await press('审核', await row(1));
    await press('复审');
    const form = await dialog('银行复审');
    await userEvent.click(form.getByRole('radio', { name: '同意授信' }));
    await press('确定', form);
    for (const message of ['请输入授信金额', '请输入年利率', '请输入授信期限'])
      await shows(message);
  },
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/loansCheck?qryCheckState=1010' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /loansCheck\/loansCheck$/ },
  play: () => shows('服务器错误'),
};
