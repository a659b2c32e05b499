// JavaScript, so that `sqliteThread.js` also starts from source.
import Database from 'libsql';

/** A union of every area's tables takes longer to prepare than to run. */
const CACHED_STATEMENTS = 200;

/**
 * A connection that blocks the thread that uses it.
 * @param {string} path
 * @param {string[]} pragmas
 */
export function connect(path, pragmas) {
  const database = new Database(path);
  // Only while opening may it wait for another process; afterwards the store does the waiting.
  for (const pragma of ['busy_timeout = 5000', ...pragmas]) database.exec(`pragma ${pragma}`);
  /** @type {Map<string, ReturnType<typeof prepare>>} */
  const statements = new Map();

  /** @param {string} sql */
  function prepare(sql) {
    /** @type {Database.Statement<[unknown[]]>} */
    const statement = database.prepare(sql);
    return { statement, returnsRows: statement.columns().length > 0 };
  }

  return {
    /** @param {string} sql @param {readonly unknown[]} parameters */
    execute(sql, parameters) {
      if (/^(begin|commit|rollback|create|alter|drop)/.test(sql.trimStart())) {
        database.exec(sql);
        return { rows: [], changes: 0 };
      }
      const prepared = statements.get(sql) ?? prepare(sql);
      // Kept only after it ran well, since a statement that failed is left mid-step.
      statements.delete(sql);
      const { statement, returnsRows } = prepared;
      const result = returnsRows
        ? { rows: statement.all([...parameters]), changes: 0 }
        : { rows: [], changes: statement.run([...parameters]).changes };
      // Each use puts a statement last, so the first has rested longest.
      const [stalest = ''] = statements.set(sql, prepared).keys();
      if (statements.size > CACHED_STATEMENTS) statements.delete(stalest);
      return result;
    },
    close: () => void database.close(),
  };
}
