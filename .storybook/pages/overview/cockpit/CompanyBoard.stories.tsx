import { shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/我的事务/企业总览',
  tags: ['!autodocs'],
  args: { path: '/enterpriseWorkbench', account: 'tenant1' },
};

export const Overview: PageStory = { name: '总览', play: () => shows('逾期未缴') };

export const Phone: PageStory = {
  ...Overview,
  name: '手机',
  globals: { viewport: { value: 'phone' } },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /companyDashboard/ },
  play: () => shows('服务器错误'),
};

export const Service: PageStory = {
  name: '服务',
  args: { path: '/workbench/service' },
  play: () => shows('待受理的需求'),
};

export const Market: PageStory = {
  name: '市场',
  args: { path: '/workbench/market' },
  play: () => shows('最新共享设备'),
};

export const Foundation: PageStory = {
  name: '金融',
  args: { path: '/workbench/foundation' },
  play: () => shows('已获授信'),
};

export const Policy: PageStory = {
  name: '政策',
  args: { path: '/workbench/policy' },
  play: () => shows('最新政策'),
};
