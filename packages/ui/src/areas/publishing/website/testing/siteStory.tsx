import { sitePaths } from '@biopark/domain/internal';
import type { Decorator } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { SitePage } from '../SitePage.tsx';
import { SiteShell, type SiteShellProps } from '../SiteShell.tsx';

const entries = [
  { label: '首页', path: sitePaths.home, current: true },
  { label: '园区介绍', path: sitePaths.introduction },
];

export const shellProps: Omit<SiteShellProps, 'children'> = {
  brand: '生物医药园区',
  menu: entries,
  entrance: { label: '登录', path: '/login' },
  directory: [{ label: '招商引资', entries: [{ label: '入驻流程', path: sitePaths.flow }] }],
  linkTo: (path) => ({ href: path, onOpen: () => undefined }),
  fileUrl: (id) => `data:text/plain,${id}`,
};

const shell: Decorator = (Story) => (
  <SiteShell {...shellProps}>
    <Story />
  </SiteShell>
);

const page: Decorator = (Story) => (
  <SitePage title="示例页面" lead="组件位于页面的标题之下">
    <Story />
  </SitePage>
);

export const inShell = { decorators: [shell], parameters: { edgeToEdge: true } };
export const inPage = { ...inShell, decorators: [page, shell] };

export const leadsTo = async (name: string | RegExp, href: string) =>
  expect(await screen.findByRole('link', { name })).toHaveAttribute('href', href);
