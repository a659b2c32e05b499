import { userEvent } from 'storybook/test';
import { answer, dialog, fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/预约与活动/园区活动',
  tags: ['!autodocs'],
  args: { path: '/activityPropa', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('名额已满') };

export const SignUp: PageStory = {
  name: '报名并核对身份证号',
  args: { path: '/activityListDetails?title=临床申报' },
  async play() {
    await press('报名');
    const form = await dialog('活动报名');
    await userEvent.click(form.getByRole('radio', { name: '男' }));
    await fill('身份证号', '110105194912310021');
    await press('确定');
    await shows('身份证号不正确，请核对18位号码');
    await fill('身份证号', '11010519491231002x');
    await press('确定');
    await shows('已报名');
    await press('详情');
    await shows(/110\*{11}002X/);
  },
};

export const Cancel: PageStory = {
  name: '取消报名后暂无数据',
  args: { path: '/activityPropa?show=mine&title=投融资' },
  async play() {
    await press('取消报名');
    await answer('是否确认取消报名?');
    await shows('暂无数据');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /getPublishedPageList/ },
  play: () => shows('服务器错误'),
};
