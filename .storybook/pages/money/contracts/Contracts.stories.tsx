import { expect, screen, userEvent } from 'storybook/test';
import {
  answer,
  dialog,
  fill,
  gone,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/合同与收款/合同管理',
  tags: ['!autodocs'],
  args: { path: '/contractManage', account: 'finance' },
};

const pending = { path: '/contractManage?auditStatusKey=0' };

export const Filled: PageStory = { name: '有数据', play: () => shows('共 41 条') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/contractManage?contractNo=没有' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /contract\/list/ },
  play: () => shows('服务器错误'),
};

export const Add: PageStory = {
  name: '新增',
  async play() {
    await press('新增');
    const form = await dialog('新增合同');
    await fill('企业名称', '生物', form);
    await screen.findAllByRole('option', { name: /生物.*公司$/ });
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await fill('合同编号', 'HT-NEW', form);
    await fill('开始日期', '2026-04-01', form);
    await fill('结束日期', '2026-03-31', form);
    await fill('合同金额', '120000', form);
    await fill('房间号', '北门车棚', form);
    await press('确定', form);
    await shows('合同期限的结束日期早于开始日期', form);
    await fill('结束日期', '2027-03-31', form);
    await press('确定', form);
    await shows('共 42 条');
    await shows('HT-NEW', await row(1));
  },
};

export const AddByTerms: PageStory = {
  name: '按单价计租，保存前看到租金计划',
  async play() {
    await press('新增');
    const form = await dialog('新增合同');
    await fill('开始日期', '2026-01-01', form);
    await fill('结束日期', '2028-12-31', form);
    await fill('面积', '300', form);
    await userEvent.click(await form.findByRole('radio', { name: '按单价' }));
    await fill('租金单价', '60', form);
    await fill('免租期', '2', form);
    await fill('年递增', '5', form);
    await shows(/共 12 期，合同金额 644,940.00 元/, form);
  },
};

export const Renew: PageStory = {
  name: '为即将到期的合同续租',
  args: { path: '/contractManage?attention=ending' },
  async play() {
    await press('续租', await row(1));
    const form = await dialog('续租');
    await shows('原合同的最后一期', form);
    await press('确定', form);
    await shows('已提交续租，待审核');
  },
};

export const Change: PageStory = {
  name: '变更',
  args: { path: '/contractManage?contractNo=0001' },
  async play() {
    await press('详情', await row(1));
    await press('变更', await dialog('合同详情'));
    const form = await dialog('变更合同');
    await fill('变更生效日', '2026-05-16', form);
    await fill('新的租金单价', '40', form);
    await fill('变更原因', '按补充协议调整租金', form);
    await shows(/调整账单 1 张/, form);
    await press('提交审核', form);
    await shows('变更待审核');
  },
};

export const ReviewChange: PageStory = {
  name: '审核变更',
  args: { path: '/contractManage?attention=changing' },
  async play() {
    await press('详情', await row(1));
    const detail = await dialog('合同详情');
    await shows(/调整账单/, detail);
    await press('通过变更', detail);
    await answer('是否确认通过变更?');
    await shows('暂无数据');
  },
};

export const Rooms: PageStory = {
  name: '选择房间，补传合同',
  args: { path: '/contractManage?contractNo=0003' },
  async play() {
    await press('编辑', await row(1));
    const form = await dialog('编辑合同');
    await userEvent.click(await form.findByRole('checkbox', { name: /^C1-0101/ }));
    await expect(form.getByLabelText('房间号')).toHaveValue('');
    const buildings = form.getByRole('combobox', { name: '租赁房间' });
    await userEvent.selectOptions(buildings, 'A1栋（a）');
    await expect(await form.findByRole('checkbox', { name: /^A1-0101（已租：HT/ })).toBeDisabled();
    const free = form.getAllByRole('checkbox', { name: /^A1-\d+$/ }).slice(0, 2);
    for (const room of free) await userEvent.click(room);
    await expect(form.getByLabelText('楼宇')).toHaveValue('A1栋');
    await expect(form.getByLabelText('面积')).not.toHaveValue('');
    const input = form
      .getByText('合同附件')
      .closest('form')
      ?.querySelector<HTMLInputElement>('[type=file]');
    if (input) await userEvent.upload(input, new File(['已签署'], '签署件.txt'));
    await form.findByRole('button', { name: '查看 签署件.txt' });
    await press('确定', form);
    await gone('编辑合同');
    await press('详情', await row(1));
    const detail = await dialog('合同详情');
    await shows(/^A1-\d+（.+ ㎡）/, detail);
    await detail.findByRole('button', { name: '查看 签署件.txt' });
  },
};

export const Approve: PageStory = {
  name: '查看租金计划后通过',
  args: pending,
  async play() {
    await press('详情', await row(1));
    const detail = await dialog('合同详情');
    await shows('租金计划', detail);
    await press('通过', detail);
    await answer('是否确认通过审核?');
    await shows('共 3 条');
  },
};

export const Reject: PageStory = {
  name: '驳回',
  args: pending,
  async play() {
    await press('驳回', await row(1));
    await fill('驳回原因', '请核对租期');
    await press('确定');
    await shows('共 3 条');
  },
};

export const Resubmit: PageStory = {
  name: '修改被驳回的合同',
  args: { path: '/contractManage?auditStatusKey=-1' },
  async play() {
    await press('编辑', await row(1));
    const form = await dialog('编辑合同');
    await shows(/租赁面积与测绘报告不一致/, form);
    await fill('面积', '318.5', form);
    await press('重新提交', form);
    await shows('暂无数据');
  },
};

export const Terminate: PageStory = {
  name: '终止',
  args: { path: '/contractManage?contractNo=0001' },
  async play() {
    await press('终止', await row(1));
    const form = await dialog('终止合同');
    await fill('终止日期', '2026-02-28', form);
    await fill('终止原因', '企业迁出园区', form);
    await shows(/调整账单 1 张.+撤回账单 1 张/, form);
    await press('确定', form);
    await gone('终止合同');
    await shows('已终止', await row(1));
  },
};

export const Correct: PageStory = {
  name: '更正终止',
  args: { path: '/contractManage?contractNo=0006' },
  async play() {
    await press('更正终止', await row(1));
    const form = await dialog('更正终止');
    await fill('终止日期', '2020-01-01', form);
    await shows(/终止日期不能早于开始日期/, form);
    await fill('终止日期', '2025-11-30', form);
    await fill('终止原因', '日期录错', form);
    await shows(/转为待退/, form);
    await press('确定', form);
    await shows('2025-11-30 终止');
  },
};

export const Withdraw: PageStory = {
  name: '撤销终止',
  args: Correct.args,
  async play() {
    await press('撤销终止', await row(1));
    const form = await dialog('撤销终止');
    await shows(/恢复账单 6 张/, form);
    await fill('撤销原因', '企业继续承租', form);
    await press('确定', form);
    await gone('撤销终止');
    await shows('执行中', await row(1));
  },
};

export const Import: PageStory = {
  name: '导入',
  async play() {
    await press('导入');
    await dialog('导入合同');
  },
};
