import { relative } from 'node:path';
import { root } from '../../../scripts/run.js';
import { compiledLibrary } from '../../docs/compiledLibrary.ts';
import ts from 'typescript';

/** Each prop that one of `ui`'s components declares itself, with its comment. */
export function widgetProps() {
  const { checker, widgets } = compiledLibrary();
  const typeOf = (symbol) => checker.getNonNullableType(checker.getTypeOfSymbol(symbol));

  return widgets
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
