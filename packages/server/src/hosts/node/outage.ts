const FULL = '服务器存储空间不足或无法写入，本次操作未保存，请联系管理员';
const LOST = '数据库暂时不可用，请稍后重试或联系管理员';
const BUSY = '系统正在处理大量数据，请稍后重试';

/** Each is tried on an error's code and message together: Node's, SQLite's, then PostgreSQL's. */
const outages: [RegExp, string][] = [
  [/^(ENOSPC|EDQUOT|EFBIG|EROFS) /, FULL],
  [/^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN) /, LOST],
  [/^SQLITE_(FULL|IOERR|READONLY_(?!$))|database or disk is full|disk I\/O error/, FULL],
  [/^SQLITE_(CANTOPEN|CORRUPT|NOTADB)/, LOST],
  [/database is locked/, BUSY],
  [/^53100 /, FULL],
  [/^(08\w{3}|57P0\d|53300|3D000) |Connection terminated|is not queryable/, LOST],
  [/timeout exceeded when trying to connect/, BUSY],
];

/** What to tell a user when the machine is at fault and not the program; otherwise undefined. */
export function outageOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const text = `${(error as NodeJS.ErrnoException).code ?? ''} ${error.message}`;
  return outages.find(([sign]) => sign.test(text))?.[1];
}
