import { screen, userEvent } from 'storybook/test';
import {
  dialog,
  dialogsClosed,
  fill,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/合同与收款/收款记录',
  tags: ['!autodocs'],
  args: { path: '/receipts', account: 'finance' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows(/^SK\d{12}$/) };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/receipts?keyword=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /receipts\/list/ },
  play: () => shows('服务器错误'),
};

export const RecordAndReverse: PageStory = {
  name: '登记收款后冲销',
  args: { path: '/receipts?companyName=犇鑫' },
  async play() {
    await press('登记收款');
    const form = await dialog('登记收款');
    await fill('企业名称', '犇鑫', form);
    await userEvent.click(await screen.findByRole('option', { name: /犇鑫/ }));
    await shows('尚欠（元）');
    await fill('收款金额', '8888.88', form);
    await press('确定');
    await dialogsClosed();
    await shows('8,888.88', await row(1));
    await press('冲销', await row(1));
    await fill('冲销原因', '记错了企业');
    await press('确定');
    await dialogsClosed();
    await press('详情', await row(1));
    await shows('对应账单');
  },
};
