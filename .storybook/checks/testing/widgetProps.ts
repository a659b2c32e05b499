import { join, relative } from 'node:path';
import { root } from '../../../scripts/run.js';
import ts from 'typescript';

/** Each prop that one of `ui`'s components declares itself, with its comment. */
export function widgetProps() {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent({ ...config, include: [] }, ts.sys, root);
  const entry = join(root, 'packages/ui/src/index.ts');
  const program = ts.createProgram([entry], {
    ...options,
    incremental: false,
    tsBuildInfoFile: undefined,
  });
  const checker = program.getTypeChecker();
  const typeOf = (symbol) => checker.getNonNullableType(checker.getTypeOfSymbol(symbol));

  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    .filter(({ name }) => /^[A-Z][a-z]/.test(name))
    .flatMap((widget) => typeOf(widget).getCallSignatures()[0]?.parameters.slice(0, 1) ?? [])
    .map(typeOf)
    .flatMap((taken) => (taken.isUnion() ? taken.types : taken))
    .flatMap((variant) => variant.getProperties())
    .flatMap((prop) => {
      const node = prop.declarations?.find(
        (one) => !one.getSourceFile().fileName.includes('/node_modules/'),
      );
      if (!node) return [];
      return {
        place: `${relative(root, node.getSourceFile().fileName)} ${prop.name}`,
        optional: Boolean(prop.flags & ts.SymbolFlags.Optional),
        callback: typeOf(prop).getCallSignatures().length > 0,
        comment: ts
          .getJSDocCommentsAndTags(node)
          .map((comment) => comment.getText())
          .join(' '),
      };
    });
}
