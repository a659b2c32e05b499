// Pieces of SQL for making many rows, in the dialect of the database under measurement.
import { onPostgres } from './options.ts';

/** Opens a `with` that has the table `numbers (n)`, from 1. */
export const numbersTo = (last: number): string =>
  onPostgres
    ? `with numbers (n) as (select generate_series(1, ${last}))`
    : `with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${last})`;

export const padded = (number: string, digits: number): string =>
  onPostgres
    ? `lpad(cast(${number} as text), ${digits}, '0')`
    : `printf('%0${digits}d', ${number})`;

/** Seconds since 1970 as a stored instant. */
export const instantOf = (seconds: string): string =>
  onPostgres
    ? `to_char(to_timestamp(${seconds}) at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`
    : `strftime('%Y-%m-%dT%H:%M:%fZ', ${seconds}, 'unixepoch')`;
