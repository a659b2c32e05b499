import { formatInstant } from '@biopark/domain/internal';
import { OperatorError } from '../../platform/backend/refusal.ts';
import { backUp } from '../node/backup/backUp.ts';
import { restore } from '../node/backup/restore.ts';
import { explained } from '../node/openStore.ts';
import { readSettings } from '../node/settings.ts';

interface Options {
  data: string;
}

const locationOf = ({ data }: Options) => ({
  directory: data,
  databaseUrl: readSettings(process.env).databaseUrl,
});

export async function backUpPark(path: string, options: Options): Promise<void> {
  const interrupted = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => interrupted.abort());
  const { rows, files, missingFiles } = await backUp(
    locationOf(options),
    path,
    interrupted.signal,
  ).catch((error: NodeJS.ErrnoException) => {
    if (interrupted.signal.aborted) throw new OperatorError('备份已中断，没有写入文件');
    return explained('备份失败')(error);
  });
  console.log(`已备份到 ${path}：${rows} 条记录，${files} 个文件。`);
  if (missingFiles === 0) return;
  console.error(`有 ${missingFiles} 个上传的文件不在“${options.data}”中，未能备份，请检查 --data`);
  process.exitCode = 1;
}

export async function restorePark(path: string, options: Options): Promise<void> {
  const { rows, files, createdAt } = await restore(locationOf(options), path).catch(
    explained('恢复失败，未写入任何数据'),
  );
  console.log(`已恢复 ${formatInstant(createdAt)} 的备份：${rows} 条记录，${files} 个文件。`);
}
