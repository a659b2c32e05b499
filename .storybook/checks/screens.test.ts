import { permissionsOf, roles } from '@biopark/domain/internal';
import { format } from 'prettier';
import { matchPath } from 'react-router';
import { storyNameFromExport, toId } from 'storybook/internal/csf';
import { expect, test } from 'vitest';
import { mayOpen, MENU_GROUPS } from '../../packages/admin/src/app/routing/routeTypes.ts';
import { entranceRoutes } from '../../packages/admin/src/areas/people/accounts/routes.ts';
import { siteRoutes } from '../../packages/admin/src/areas/publishing/website/routes.ts';
import { routeAliases } from '../../packages/admin/src/routeAliases.ts';
import { routes, routeTable } from '../../packages/admin/src/routes.ts';

/** Whether steps only look. Vitest turns an imported name into a member of `__vite_ssr_import_0__`. */
const onlyLooks = (play = () => undefined) =>
  !/import_\d+__\.(?!(shows|row|expect|screen|within|waitFor|opened|openFirst|demandGuides)\b)|(await|=>) (?!Promise)\w+\(/.test(
    String(play),
  );

const stories = Object.entries(import.meta.glob('../pages/**/*.stories.tsx', { eager: true }))
  .flatMap(([file, { default: meta, ...named }]) =>
    Object.entries(named).map(([key, story]) => {
      const { path } = { ...meta.args, ...story.args };
      return {
        file: file.replace('..', '.'),
        id: toId(meta.title, storyNameFromExport(key)),
        title: meta.title,
        names: [meta.title.split('/').at(-1), story.name],
        path: story.parameters?.leadsTo ?? path.replace(/\?.*/, ''),
        filled: key === 'Filled',
        /** Whether it shows the screen as it ordinarily is. */
        plain:
          !/Empty|Missing|Withdrawn|Forbidden/.test(key) &&
          !story.parameters?.failing &&
          !story.parameters?.hanging &&
          !story.globals &&
          (key === 'Filled' || !path.includes('?')) &&
          onlyLooks(story.play),
      };
    }),
  )
  .filter(({ title }) => !/完整应用|极端数据/.test(title))
  .toSorted((a, b) => b.filled - a.filled);

/** The plain story that a search for the screen's name finds. */
const storyOf = ({ title }, isAt) =>
  stories.find(({ plain, names, path }) => plain && names.includes(title) && isAt(path));

function rolesFor(route) {
  const allowed = Object.keys(roles).filter((code) =>
    mayOpen({ permissions: permissionsOf([code]) }, route),
  );
  return route.permission ? allowed.map((code) => roles[code].label).join('、') : '所有用户';
}

const inShell = [undefined, ...MENU_GROUPS]
  .flatMap((group) => routes.filter((route) => route.group === group))
  .map((route) => ({
    group: route.group ?? '工作台',
    title: route.title,
    paths: [route.path, ...(routeAliases[route.path] ?? [])],
    roles: rolesFor(route),
    story: storyOf(route, (path) => routeTable.routeAt(path) === route),
  }));

const forVisitors = (group) => (route) => {
  const paths = [route.path, ...(route.aliases ?? [])].map((path) => path.replace(/^\//, ''));
  const story = storyOf(route, (path) => paths.some((one) => matchPath(`/${one}`, path)));
  return { group, title: route.title, paths, roles: '访客', story };
};

const screens = [
  ...inShell,
  ...entranceRoutes.map(forVisitors('登录与账号')),
  ...siteRoutes.map(forVisitors('园区网站')),
];

test('every route has a plain story under its own name', () => {
  expect(screens.filter(({ story }) => !story).map(({ paths }) => paths[0])).toEqual([]);
});

// `npm run record` rewrites the two files below.
test('the catalogue orders and indexes its screens as the menu does', async () => {
  const index = screens.map(({ story, ...screen }) => ({
    ...screen,
    storyId: story?.id,
    file: story?.file,
  }));
  await expect(
    await format(JSON.stringify(index), { parser: 'json', printWidth: 100 }),
  ).toMatchFileSnapshot('../guide/screens.json');
});

test('the manual lists every route with its roles and story', async () => {
  const row = ({ title, paths, roles: who, story }) =>
    `| ${title} | ${paths.map((path) => `\`/${path}\``).join(' ')} | ${who} | ${story?.title} |`;
  const sections = [...new Set(screens.map(({ group }) => group))].map((group) =>
    [
      `## ${group}\n`,
      '| Screen | Route, then its other names | Roles | Story |\n|-|-|-|-|',
      ...screens.filter((screen) => screen.group === group).map(row),
    ].join('\n'),
  );
  const intro =
    '# Screens\n\nRoutes lie under the app’s base and match in any letter case. `npm run record` writes this page from the route table and the stories.';
  await expect(
    await format([intro, ...sections].join('\n\n'), { parser: 'markdown' }),
  ).toMatchFileSnapshot('../../docs/reference/screens.md');
});
