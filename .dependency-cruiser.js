const TESTS = '\\.(test|stories)\\.tsx?$|/testing/';

/** Forbids a package's source to import what matches. */
const never = (name, from, to) => ({
  name,
  severity: 'error',
  from: { path: `^packages/${from}/src/`, pathNot: TESTS },
  to: { path: to },
});

const modules = (names) => `node_modules/(${names})/`;

export default {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
    { name: 'resolvable', severity: 'error', from: {}, to: { couldNotResolve: true } },
    never(
      'domain-stands-alone',
      'domain',
      `^packages/(?!domain/)|${modules('react|react-dom|axios')}`,
    ),
    never(
      'ui-takes-data-by-props',
      'ui',
      `^packages/(?!ui/|domain/)|${modules('react-router|@tanstack/react-query|axios')}`,
    ),
    never(
      'client-has-no-view',
      'api-client',
      `^packages/(?!api-client/|domain/)|${modules('react|react-dom')}`,
    ),
    never(
      'admin-only-declares',
      'admin',
      `^packages/server/|${modules('styled-components|axios')}`,
    ),
    never('server-needs-only-domain', 'server', '^packages/(?!server/|domain/)'),
    {
      name: 'node-only-in-the-hosts',
      severity: 'error',
      from: {
        path: '^packages/[^/]+/src/',
        pathNot: `${TESTS}|^packages/server/src/(node|http|cli)/`,
      },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'core-reaches-no-host',
      severity: 'error',
      from: { path: '^packages/server/src/core\\.ts$' },
      to: { path: '^packages/server/src/(node|http|cli)/', reachable: true },
    },
    {
      name: 'lists-load-no-yup',
      severity: 'error',
      from: { path: '^packages/domain/src/index\\.ts$' },
      to: { path: modules('yup'), reachable: true },
    },
    {
      name: 'packages-meet-at-their-entries',
      severity: 'error',
      from: { path: '^packages/([^/]+)/src/' },
      to: { path: '^packages/', pathNot: '^packages/$1/|/src/(index|schemas)\\.ts$' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^packages/[^/]+/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['biopark-source', 'import', 'types', 'default'],
    },
  },
};
