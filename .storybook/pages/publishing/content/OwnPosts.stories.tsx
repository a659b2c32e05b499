import { dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/我的事务/招聘与企业介绍',
  tags: ['!autodocs'],
  args: { path: '/postList', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 6 条') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/postList?keyword=无此职位' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /recruit\/getOwnPageList/ },
  play: () => shows('服务器错误'),
};

export const Renew: PageStory = {
  name: '过期的招聘须换一个截止日期',
  args: { path: '/postList?state=expired' },
  async play() {
    await press('修改', await row(1));
    await press('提交审核');
    await shows('截止日期不能早于今天');
  },
};

export const Phone: PageStory = {
  name: '手机上发布招聘',
  globals: { viewport: { value: 'phone' } },
  async play() {
    await press('发布招聘');
    await shows('邮箱或电话，所有访客可见', await dialog('填写招聘信息'));
  },
};
