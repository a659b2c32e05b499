import { basename } from 'node:path';
import pg from 'pg';

/** Set to run the handler tests on PostgreSQL. Each park gets a database of its own there. */
export const postgresUrl = process.env.TEST_DATABASE_URL;

/** What the names of one run's databases start with, given the run's folder. */
export const databasePrefix = (run) => `park_${basename(run).slice(-6).toLowerCase()}_`;

export async function onPostgres(statement) {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}
