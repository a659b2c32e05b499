const TESTS = '\\.(test|stories)\\.tsx?$|/testing/';

/** Forbids a package's source to import what matches. */
const never = (name, from, to) => ({
  name,
  severity: 'error',
  from: { path: `^packages/${from}/src/`, pathNot: TESTS },
  to: { path: to },
});

const modules = (names) => `node_modules/(${names})/`;

/** Each package's first-level folders. A file imports from its own and from those before it. */
const LAYERS = {
  domain: ['core', 'areas'],
  'api-client': ['envelope', 'transport', 'patterns', 'areas', 'parts'],
  ui: ['foundation', 'patterns', 'areas'],
  admin: ['app', 'areas', 'shell'],
  server: ['platform', 'areas', 'demo', 'hosts'],
};

/** An area may use those before it, so no two use each other. */
const AREAS = ['money', 'people', 'services', 'operations', 'financing', 'publishing', 'overview'];

/** The rules that keep imports pointing leftwards in `order`, whose folders lie in `base`. */
const leftwards = (name, base, order) =>
  order.slice(0, -1).map((folder, place) => ({
    name,
    severity: 'error',
    from: { path: `^${base}/${folder}/`, pathNot: TESTS },
    to: { path: `^${base}/(${order.slice(place + 1).join('|')})/` },
  }));

const layerRules = Object.entries(LAYERS).flatMap(([name, layers]) => {
  const base = `packages/${name}/src`;
  return [
    ...leftwards('layers-point-leftwards', base, layers),
    ...leftwards('areas-point-leftwards', `${base}/areas`, AREAS),
    {
      name: 'lower-layers-know-no-entry',
      severity: 'error',
      from: {
        path: `^${base}/(${layers.slice(0, layers.indexOf('areas') + 1).join('|')})/`,
        pathNot: TESTS,
      },
      to: { path: `^${base}/[^/]+$` },
    },
    {
      name: 'only-the-known-folders',
      severity: 'error',
      from: {},
      to: {
        path: `^${base}/[^/]+/`,
        pathNot: `^${base}/(${[...layers.filter((layer) => layer !== 'areas'), ...AREAS.map((area) => `areas/${area}`), 'testing'].join('|')})/`,
      },
    },
  ];
});

export default {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    ...layerRules,
    {
      name: 'areas-meet-at-their-entries',
      severity: 'error',
      from: { path: '^(packages/[^/]+/src/areas)/([^/]+)/', pathNot: TESTS },
      to: { path: '^$1/', pathNot: '^$1/($2/|[^/]+/(index|schemas)\\.ts$)' },
    },
    {
      name: 'resolvable',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: '^virtual:' },
    },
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
        pathNot: `${TESTS}|^packages/server/src/hosts/`,
      },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'core-reaches-no-host',
      severity: 'error',
      from: { path: '^packages/server/src/core\\.ts$' },
      to: { path: '^packages/server/src/hosts/', reachable: true },
    },
    {
      name: 'packages-meet-at-their-entries',
      severity: 'error',
      from: { path: '^packages/([^/]+)/src/' },
      to: {
        path: '^packages/',
        pathNot: '^packages/$1/|/src/(index|schemas|internal|internalSchemas)\\.ts$',
      },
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
