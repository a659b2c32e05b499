import { screen, userEvent, within } from 'storybook/test';
import {
  answer,
  dialog,
  press,
  row,
  shows,
  tick,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/合同与收款/合同账单',
  tags: ['!autodocs'],
  args: { path: '/contractBills', account: 'finance' },
};

const oneContract = { path: '/contractBills?contractNo=0002' };

export const Filled: PageStory = { name: '有数据', play: () => shows('共 35 条') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/contractBills?endM=2020.01' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /contractBills\/list/ },
  play: () => shows('服务器错误'),
};

export const Bills: PageStory = {
  name: '账单明细；通知单需要服务器',
  args: oneContract,
  async play() {
    await press('明细', await row(1));
    const bills = await dialog(/^账单明细/);
    await press('通知单', within(await bills.findByRole('row', { name: /待退款/ })));
    await shows(/生成 PDF 需要服务器/);
  },
};

export const Push: PageStory = {
  name: '推送',
  args: oneContract,
  async play() {
    await press('推送', await row(1));
    const chooser = await dialog('推送账单');
    await tick('后续', chooser);
    await press('确定', chooser);
    await shows(/留待以后推送/, await dialog('推送结果'));
  },
};

export const PushReport: PageStory = {
  name: '批量推送，部分未送出',
  args: { path: '/contractBills?contractNo=000' },
  async play() {
    await tick(/0002/);
    await tick(/0005/);
    await press('批量推送');
    await press('确定', await dialog('批量推送'));
    await shows(/0005 在所选账期没有账单/);
  },
};

export const ExportWithoutPayee: PageStory = {
  name: '未设置收款账户时不能导出',
  args: { path: '/contractBills?contractNo=0003' },
  async play() {
    await press('导出通知单', await row(1));
    const chooser = await dialog('导出通知单');
    await press('确定', chooser);
    await shows(/尚未设置收款账户/, chooser);
  },
};

export const ChangePayee: PageStory = {
  name: '修改收款账户',
  args: oneContract,
  async play() {
    await press('修改收款账户', await row(1));
    const form = await dialog('修改收款账户');
    const option = await form.findByRole('option', { name: /0032 .+ 示范银行自贸区分行/ });
    await userEvent.selectOptions(form.getByLabelText('收款账户'), option);
    await press('确定', form);
    await shows('尾号 0032');
  },
};

export const Delete: PageStory = {
  name: '批量删除并撤销',
  args: { path: '/contractBills?contractNo=0005' },
  async play() {
    await tick(/0005/);
    await press('批量删除');
    await answer('的全部未收款账单');
    await shows('暂无数据');
    await press('撤销');
    await screen.findByRole('checkbox', { name: /0005/ });
  },
};
