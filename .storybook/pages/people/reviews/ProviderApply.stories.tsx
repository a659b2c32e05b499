import { screen, userEvent } from 'storybook/test';
import { dialog, press, shows, tick } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/我的事务/申请成为服务商',
  tags: ['!autodocs'],
  args: { path: '/providerApply', account: 'tenant2' },
};

export const Filled: PageStory = { name: '有数据', play: () => opened('申请成为服务商') };

export const Empty: PageStory = {
  name: '首次申请与校验',
  args: { account: '13900000001' },
  async play() {
    await press('填写服务商申请');
    await screen.findByRole('textbox', { name: '服务介绍' });
    await press('提交');
    for (const message of ['请选择服务类型', '请输入服务介绍', '请上传信用截图'])
      await shows(message);
  },
};

export const Resubmit: PageStory = {
  name: '被驳回后重新提交',
  async play() {
    await press('修改并重新提交');
    await tick('注册申报');
    await userEvent.click(await screen.findByRole('textbox', { name: '服务介绍' }));
    await userEvent.paste('已换新证');
    await press('提交');
    await shows('已重新提交');
    await userEvent.click(screen.getAllByRole('button', { name: '详情' })[0] as HTMLElement);
    const detail = await dialog('服务商申请详情');
    await shows(/已换新证/, detail);
    await shows(/注册申报/, detail);
  },
};
