import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import ts from 'typescript';
import { root } from './paths.ts';

/** The path of each entry point, by the name of its report. In the build it lacks the first folder. */
const ENTRIES = {
  vtlab: 'engine/index',
  peers: 'engine/peers/index',
  driver: 'bridge/driver/index',
};
const GLOBALS = join(root, 'scripts/engine-globals.d.ts');

/** Writes a .d.ts file for each source file that the entry points reach. */
function writeDeclarations(outDir: string): void {
  const emit = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  const { options } = ts.getParsedCommandLineOfConfigFile(
    join(root, 'engine/tsconfig.json'),
    { ...emit, stripInternal: true, rootDir: root, outDir },
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic: fail },
  )!;
  const entries = Object.values(ENTRIES).map((path) => join(root, `${path}.ts`));
  ts.createProgram([...entries, GLOBALS], options)
    .emit(undefined, (path, text) =>
      ts.sys.writeFile(path, text.replaceAll("'../../engine/index.ts'", "'vtlab'")),
    )
    .diagnostics.forEach(fail);
  // The driver's typings import the engine's from the package, since a copy of `Terminal` would be
  // another type. The extractor leaves an import alone only if it leads into node_modules.
  const asPackage = join(outDir, 'node_modules/vtlab');
  mkdirSync(asPackage, { recursive: true });
  writeFileSync(join(asPackage, 'index.d.ts'), "export * from '../../engine/index.ts';");
  writeFileSync(join(outDir, 'package.json'), '{ "name": "declarations", "version": "0.0.0" }');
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
          dtsRollup: {
            enabled: true,
            untrimmedFilePath: join(folder, `${path.replace(/^\w+/, '')}.d.ts`),
          },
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
