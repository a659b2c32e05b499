import { Command, InvalidArgumentError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };

const integer = (min: number, max: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max)
    throw new InvalidArgumentError(`须是 ${min} 到 ${max} 之间的整数。`);
  return Number(text);
};

export const program = new Command('biopark')
  .description('生物医药园区管理平台')
  .version(manifest.version);

const command = (usage: string, description: string) =>
  program
    .command(usage)
    .description(description)
    .option('--data <dir>', '数据目录；设置 DATABASE_URL 时只存放上传的文件', 'data');

// Each command is loaded when it runs, so that an import does not wait for the HTTP host.
command('serve', '启动服务')
  .option(
    '--port <n>',
    '端口；0 表示任选一个空闲端口',
    integer(0, 65_535),
    process.env.PORT ? Number(process.env.PORT) : 8080,
  )
  .option('--host <host>', '监听地址', '127.0.0.1')
  .option('--demo', '运行演示园区；园区为空时先写入演示数据')
  .action(async (options) => (await import('./serve.ts')).serve(options));

command('seed', '向空园区写入演示数据')
  .option('--companies <n>', '企业数量', integer(1, 5000), 40)
  .option('--months <m>', '账单月数', integer(1, 600), 12)
  .action(async (options) => (await import('./seed.ts')).seed(options));

command('import <kind> <file>', '导入表格，如 import water 三月水费.xlsx')
  .option('--dry-run', '只预览，不写入')
  .option('--overwrite', '同意用表格覆盖有变更的已有记录')
  .option('--allow-similar', '同意新增疑似重复的记录')
  .option('--skip-faulty', '跳过有误的行，导入其余各行')
  .option('--json', '以 JSON 输出结果')
  .action(async (kind, file, options) =>
    (await import('./import.ts')).importFile(kind, file, options),
  );

command('backup <file>', '把数据库和上传的文件备份到一个文件，不必停止服务').action(
  async (file, options) => (await import('./backup.ts')).backUpPark(file, options),
);

command('restore <file>', '把备份恢复到新的数据目录或空数据库').action(async (file, options) =>
  (await import('./backup.ts')).restorePark(file, options),
);

command('code <account>', '未开通短信时，为账号生成修改密码用的一次性验证码').action(
  async (account, options) => (await import('./code.ts')).printCode(account, options),
);
