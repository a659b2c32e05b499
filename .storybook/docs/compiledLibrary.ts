import { join } from 'node:path';
import { root } from '../../scripts/run.js';
import ts from 'typescript';

/** Compiles `ui`, and gives its exports that are named like components. */
export function compiledLibrary() {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent({ ...config, include: [] }, ts.sys, root);
  const entry = join(root, 'packages/ui/src/index.ts');
  const program = ts.createProgram([entry], {
    ...options,
    incremental: false,
    tsBuildInfoFile: undefined,
  });
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(entry);
  const library = source && checker.getSymbolAtLocation(source);
  if (!library) throw new Error(`${entry} could not be read.`);
  const widgets = checker
    .getExportsOfModule(library)
    .filter(({ name }) => /^[A-Z][a-z]/.test(name));
  return { checker, widgets };
}
