import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import ts from 'typescript';
import { root } from './paths.ts';

/** The path of each entry point under engine/, by the name of its report. */
const ENTRIES = { vtlab: 'index', peers: 'peers/index' };
const GLOBALS = join(root, 'scripts/engine-globals.d.ts');

/** Writes a .d.ts file for each source file that the entry points reach. */
function writeDeclarations(outDir: string): void {
  const rootDir = join(root, 'engine');
  const emit = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  const { options } = ts.getParsedCommandLineOfConfigFile(
    join(rootDir, 'tsconfig.json'),
    { ...emit, stripInternal: true, rootDir, outDir },
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic: fail },
  )!;
  const entries = Object.values(ENTRIES).map((path) => join(rootDir, `${path}.ts`));
  ts.createProgram([...entries, GLOBALS], options)
    .emit()
    .diagnostics.forEach(fail);
}

function fail({ file, messageText }: ts.Diagnostic): never {
  throw new Error(`${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
}

/**
 * Writes one typings file for each entry point into a folder, without the internal members.
 * With `reports`, it also writes a report of each into that folder.
 */
export function writeTypings(folder: string, reports?: string): void {
  const declarations = mkdtempSync(join(folder, 'declarations-'));
  try {
    writeDeclarations(declarations);
    const configs = Object.entries(ENTRIES).map(([name, path]) =>
      ExtractorConfig.prepare({
        configObjectFullPath: undefined,
        packageJsonFullPath: join(root, 'package.json'),
        configObject: {
          projectFolder: root,
          mainEntryPointFilePath: join(declarations, `${path}.d.ts`),
          newlineKind: 'lf',
          compiler: {
            overrideTsconfig: {
              extends: './engine/tsconfig.json',
              files: [GLOBALS],
              include: [],
            },
          },
          dtsRollup: { enabled: true, untrimmedFilePath: join(folder, `${path}.d.ts`) },
          apiReport: {
            enabled: reports !== undefined,
            reportFileName: name,
            reportFolder: reports,
            reportTempFolder: declarations,
            includeForgottenExports: true,
          },
        },
      }),
    );
    const additionalEntryPoints = configs.map((config) => config.mainEntryPointFilePath);
    const compilerState = CompilerState.create(configs[0], { additionalEntryPoints });
    for (const config of configs) {
      Extractor.invoke(config, {
        compilerState,
        localBuild: true,
        // It would print notes on standard output, which belongs to `npm pack --json`.
        messageCallback: (message) => (message.handled = true),
      });
    }
  } finally {
    rmSync(declarations, { recursive: true });
  }
}
