import { screen, userEvent } from 'storybook/test';
import {
  dialogsClosed,
  fill,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { emptyAt, failingList, filledWith } from '../appointments/listStates.ts';

export default {
  ...page,
  title: '页面/意见反馈/服务建议处理',
  tags: ['!autodocs'],
  args: { path: '/SuggestionList', account: 'service' },
};

export const Filled: PageStory = { ...filledWith(5), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/SuggestionList'), name: '暂无数据' };
export const Failing: PageStory = { ...failingList, name: '加载失败' };

export const Dispose: PageStory = {
  name: '分类并处理',
  args: { path: '/SuggestionList?unanswered=1' },
  async play() {
    await press('分类', await row(1));
    await userEvent.click(await screen.findByRole('radio', { name: '政策服务' }));
    await press('确定');
    await dialogsClosed();
    await shows('政策服务', await row(1));
    await press('处理', await row(1));
    await fill('处理结果', '下月举办');
    await press('确定');
    await shows('共 2 条');
  },
};
