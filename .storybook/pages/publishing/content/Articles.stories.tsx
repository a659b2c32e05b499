import { answer, dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/网站内容/文章管理',
  tags: ['!autodocs'],
  args: { path: '/article-list', account: 'editor' },
};

export const ArticleOpened: PageStory = {
  name: '写文章',
  args: { path: '/article' },
  play: () => opened('写文章'),
};

export const Filled: PageStory = { name: '有数据', play: () => shows('中试厂房改造进展') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/article-list?title=无此文' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /article\/list/ },
  play: () => shows('服务器错误'),
};

export const Write: PageStory = {
  name: '写文章：缺少必填项',
  args: { path: '/article' },
  async play() {
    const form = await dialog('新建文章');
    await press('保存', form);
    await shows('请输入标题', form);
    await shows('请选择栏目', form);
  },
};

export const Preview: PageStory = {
  name: '预览后发布',
  args: { path: '/article-list?state=draft' },
  async play() {
    await press('预览', await row(1));
    const preview = await dialog('文章预览');
    await shows('现场照片', preview);
    await press('发布', preview);
    await answer('确定发布');
    await shows('暂无数据');
  },
};
