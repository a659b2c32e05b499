import { parseArgs } from 'node:util';

/** What `npm run bench` was asked for. */
export const { positionals: partNames, values: options } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string' },
    case: { type: 'string' },
    database: { type: 'string', default: 'sqlite' },
    against: { type: 'string' },
  },
});

export const onPostgres = options.database === 'postgres';
