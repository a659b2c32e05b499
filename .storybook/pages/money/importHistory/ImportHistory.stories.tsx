import { expect, screen, waitFor } from 'storybook/test';
import {
  answer,
  chooseFiles,
  press,
  row,
  shows,
  tick,
} from '../../../../packages/ui/src/testing/play.ts';
import { csvFile } from '../../../host/importSheet.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { sampleFile } from '../../../host/samples.ts';

export default {
  ...page,
  title: '页面/系统/导入记录',
  tags: ['!autodocs'],
  args: { path: '/importHistory', account: 'finance' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('已撤销') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/importHistory?fileName=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /importHistory\/list/ },
  play: () => shows('服务器错误'),
};

export const Undone: PageStory = {
  name: '撤销导入',
  parameters: {
    arrange: async (as) =>
      (await as('finance')).bills.water.import(await sampleFile('water/clean.xlsx')),
  },
  async play() {
    await press('撤销导入', await row(1));
    await answer('新增的 8 条账单将被删除');
    await shows('撤销成功：删除 8 条，恢复 0 条');
  },
};

export const PartlyUndone: PageStory = {
  name: '撤销时有账单被保留',
  parameters: {
    async arrange(as) {
      const { water } = (await as('finance')).bills;
      await water.import(await sampleFile('water/clean.xlsx'));
      const { rows } = await water.list({ endM: '2024.12', state: '未支付', pageSize: 1 });
      for (const bill of rows) await water.edit({ ...bill, state: '已支付' });
    },
  },
  async play() {
    await press('撤销导入', await row(1));
    await answer('确定撤销');
    await shows('导入后已登记收款');
  },
};

export const SkippingFaulty: PageStory = {
  name: '跳过有误的行后导入',
  args: { path: '/bill/water' },
  async play() {
    await press('导入');
    await chooseFiles([await sampleFile('water/bad-rows.xlsx')]);
    await shows('下载有误的行');
    await tick('跳过有误的 3 行，先导入其余 5 行');
    await waitFor(() => expect(screen.getByRole('button', { name: '确认导入' })).toBeEnabled());
    await press('确认导入');
    await shows('导入成功：新增 5 条，有误的 3 行未导入');
  },
};

export const RoomsUndone: PageStory = {
  name: '撤销房间的导入',
  args: { account: 'service' },
  parameters: {
    arrange: async (as) =>
      (await as('service')).roomSheets.import(
        csvFile('房间.csv', '区域,楼栋,楼层,房号', '东区,1号楼,3F,301'),
      ),
  },
  async play() {
    await press('撤销导入', await row(1));
    await answer('新增的 1 条记录将被删除');
    await shows('撤销成功：删除 1 条，恢复 0 条');
  },
};
