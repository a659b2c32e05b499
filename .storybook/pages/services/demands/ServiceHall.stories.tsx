import { screen, userEvent } from 'storybook/test';
import { dialog, fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/服务需求/服务大厅',
  tags: ['!autodocs'],
  args: { path: '/serviceHall', account: 'tenant1' },
};

export const CommonFormOpened: PageStory = {
  name: '提交需求',
  args: { path: '/CommonForm/law' },
  play: () => opened('提交需求'),
};

export const Default: PageStory = { name: '各类服务', play: () => shows('2 项未办结') };

export const ToForm: PageStory = {
  name: '手机：从卡片进入表单',
  globals: { viewport: { value: 'phone' } },
  async play() {
    await userEvent.click(await screen.findByRole('link', { name: '装修服务：提交需求' }));
    await screen.findByLabelText('装修房间');
    await shows('竣工验收');
  },
};

export const Submitted: PageStory = {
  name: '政策申报：提交后打开详情',
  args: { path: '/CommonForm/declarationPlan' },
  async play() {
    await fill('申报政策', '专精特新中小企业');
    await fill('申报截止日期', '2099-01-01');
    await fill('服务需求', '请预审材料');
    await press('提交');
    await shows('专精特新中小企业', await dialog('服务需求详情'));
  },
};

export const UnknownKind: PageStory = {
  name: '没有这类服务',
  args: { path: '/CommonForm/nothing' },
  play: () => shows(/没有这类服务/),
};

export const NoCompany: PageStory = {
  name: '不是企业成员',
  args: { path: '/CommonForm/law', account: 'expert' },
  play: () => shows(/请先加入企业/),
};
