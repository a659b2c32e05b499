import { page, type PageStory } from '../../../host/page.tsx';
import { emptyAt, failingList, filledWith } from '../appointments/listStates.ts';

export default {
  ...page,
  title: '页面/意见反馈/建议投诉列表',
  tags: ['!autodocs'],
  args: { path: '/BioSuggestionList', account: 'service' },
};

export const Filled: PageStory = { ...filledWith(7), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/BioSuggestionList'), name: '暂无数据' };
export const Failing: PageStory = { ...failingList, name: '加载失败' };
