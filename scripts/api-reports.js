// Compares the libraries' declarations with their reports in docs/reference/api. `--update` rewrites them.
import { join } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { root } from './run.js';

await import('./libraries.js');

const ENTRIES = [
  ['domain', 'index', 'domain'],
  ['domain', 'schemas', 'domain-schemas'],
  ['api-client', 'index', 'api-client'],
  ['ui', 'index', 'ui'],
];
const quiet = { default: { logLevel: ExtractorLogLevel.None } };

for (const [name = '', entry, reportFileName] of ENTRIES) {
  const projectFolder = join(root, 'packages', name);
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, 'package.json'),
    configObject: {
      projectFolder,
      newlineKind: 'lf',
      mainEntryPointFilePath: join(projectFolder, `dist/${entry}.d.ts`),
      compiler: {
        tsconfigFilePath: join(projectFolder, 'tsconfig.build.json'),
        skipLibCheck: true,
      },
      apiReport: {
        enabled: true,
        reportFileName,
        reportFolder: join(root, 'docs/reference/api'),
        reportTempFolder: join(root, 'node_modules/.cache/api'),
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: quiet, tsdocMessageReporting: quiet },
    },
  });
  const localBuild = process.argv.includes('--update');
  if (!Extractor.invoke(config, { localBuild }).succeeded) process.exitCode = 1;
}
