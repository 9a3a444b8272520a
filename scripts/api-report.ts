// Compares the built declarations with the reports in api/. With --update, rewrites the reports.
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as { exports: Record<string, { types?: string }> };
const silent = { logLevel: ExtractorLogLevel.None };

for (const [entry, { types }] of Object.entries(manifest.exports)) {
  if (types === undefined) continue;
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: resolve(types),
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions: { target: 'es2022', types: [] }, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName: entry.replace('.', 'knightpath').replace('/', '-'),
        reportFolder: resolve('api'),
        reportTempFolder: resolve('.cache/api'),
      },
      messages: { extractorMessageReporting: { default: silent }, tsdocMessageReporting: { default: silent } },
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve('package.json'),
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: process.argv.includes('--update'),
    printApiReportDiff: true,
  });
  if (!succeeded) {
    console.error(`The API of "${entry}" has changed. If no program can break by it, run \`npm run api\`.`);
    process.exitCode = 1;
  }
}
