import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { validate } from '@biopark/domain/internal/schemas';
import { expect, test } from 'vitest';
import { entranceRoutes } from '../../packages/admin/src/areas/people/accounts/routes.ts';
import { siteRoutes } from '../../packages/admin/src/areas/publishing/website/routes.ts';
import { routeAliases } from '../../packages/admin/src/routeAliases.ts';
import { routes } from '../../packages/admin/src/routes.ts';
import { handlers } from '../../packages/server/src/areaList.ts';
import { program } from '../../packages/server/src/hosts/cli/program.ts';
import { root } from '../../scripts/run.js';
import { breaksOf, parseRecord, printRecord } from './testing/record.ts';
import { widgetProps } from './testing/widgetProps.ts';

const RECORD = join(root, 'docs/reference/calls-and-routes.txt');
const recorded = parseRecord(readFileSync(RECORD, 'utf8'));

/** A field is required if a call with no input at all is refused for it. */
function fieldsOf(input) {
  const { fieldErrors = {} } = validate(input, {});
  return new Map(Object.keys(input.fields).map((name) => [name, name in fieldErrors]));
}

const offered = new Map([
  ...handlers.map(({ call, input }) => [`call ${call.path}`, fieldsOf(input)]),
  ...program.commands.map((command) => [
    `command ${command.name()}`,
    new Map(command.options.map(({ long, mandatory }) => [long, mandatory])),
  ]),
  ...[...routes, ...entranceRoutes, ...siteRoutes]
    .flatMap(({ path, aliases = routeAliases[path] ?? [] }) => [path, ...aliases])
    .map((path) => [`route ${path.replace(/^\/?/, '/')}`, new Map()]),
]);

// A break fails before the record is written, so that updating it cannot hide one.
test('all that was offered still is, and all that is offered is on record (`npm run record`)', async () => {
  expect(breaksOf(recorded, offered)).toEqual([]);
  await expect(printRecord(offered)).toMatchFileSnapshot(RECORD);
});

test('a removal or a new requirement is a break, and an addition or a lifted one is not', () => {
  const before = parseRecord('ui Table -> label, page!, size!, sort\nui Tag\n');
  const after = parseRecord('ui Card -> title!\nui Table -> id!, label!, page!, size, tone\n');
  expect(breaksOf(before, after)).toEqual([
    'ui Table has lost sort',
    'ui Table now requires id',
    'ui Table now requires label',
    'ui Tag is gone',
  ]);
});

test('every public prop is documented with its default', () => {
  const props = widgetProps();
  expect(props.length).toBeGreaterThan(1000);
  // A callback needs no default: left out, it is not called.
  const lacking = props.filter(
    ({ comment, optional, callback }) =>
      !comment || (optional && !callback && !/@default|\b[Ww]ithout\b/.test(comment)),
  );
  expect([...new Set(lacking.map(({ place }) => place))]).toEqual([]);
});
