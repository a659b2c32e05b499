import { userEvent } from 'storybook/test';
import { dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/金融服务/贷款初审',
  tags: ['!autodocs'],
  args: { path: '/loansFirstCheck?qryCheckState=9000', account: 'reviewer' },
};

export const Filled: PageStory = {
  name: '有数据',
  args: { path: '/loansFirstCheck' },
  play: () => opened('贷款初审'),
};

export const Waiting: PageStory = { name: '待我审核', play: () => shows('已等待 2 天') };

export const Pass: PageStory = {
  name: '查看修改并通过',
  async play() {
    await press('审核', await row(2));
    await shows('团队实力 / 研发人员人数');
    await press('初审');
    const form = await dialog('贷款初审');
    await userEvent.click(form.getByRole('radio', { name: '通过' }));
    await press('确定', form);
    await shows('银行审批');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /currentUserCheckPower/ },
  play: () => shows('服务器错误'),
};
