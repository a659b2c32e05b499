import type { Plugin } from 'vite';
import { compiledLibrary } from './compiledLibrary.ts';
import type { PropDoc, WidgetDoc } from 'virtual:widget-docs';
import ts from 'typescript';

const MODULE = 'virtual:widget-docs';

const isOurs = (node: ts.Node) => !node.getSourceFile().fileName.includes('/node_modules/');

function propDoc(checker: ts.TypeChecker, prop: ts.Symbol): PropDoc {
  const declared = checker.getTypeOfSymbol(prop);
  const type = checker.getNonNullableType(declared);
  const members = type.isUnion() ? type.types : [];
  const options = members.flatMap((one) =>
    one.isStringLiteral() || one.isNumberLiteral() ? one.value : [],
  );
  const isChoice = options.length > 0 && options.length === members.length;
  const fallback = prop.getJsDocTags(checker).find(({ name }) => name === 'default');
  return {
    name: prop.name,
    type: isChoice
      ? options.map((option) => JSON.stringify(option)).join(' | ')
      : checker
          .typeToString(
            declared,
            undefined,
            ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope,
          )
          .replace(/ \| undefined$/, '')
          .replace(/^\((\(.*)\)$/, '$1'),
    required: !(prop.flags & ts.SymbolFlags.Optional),
    comment: ts.displayPartsToString(prop.getDocumentationComment(checker)),
    fallback: fallback && ts.displayPartsToString(fallback.text),
    options: isChoice ? options : undefined,
  };
}

/** Each public component of `ui`, as the compiler sees it: inherited props and methods too. */
function readWidgets() {
  const { checker, widgets } = compiledLibrary();

  const docs: Record<string, WidgetDoc> = {};
  for (const exported of widgets) {
    const widget = checker.getAliasedSymbol(exported);
    const [signature] = checker.getTypeOfSymbol(widget).getCallSignatures();
    if (!signature) continue;
    const props = signature.parameters
      .slice(0, 1)
      .map((parameter) => checker.getTypeOfSymbol(parameter))
      .flatMap((taken) => (taken.isUnion() ? taken.types : taken))
      .flatMap((variant) => variant.getProperties())
      .filter((prop) => prop.declarations?.some(isOurs));
    docs[exported.name] = {
      comment: ts.displayPartsToString(widget.getDocumentationComment(checker)),
      props: props.map((prop) => propDoc(checker, prop)),
    };
  }
  return docs;
}

/** Serves the props tables' contents. Stories that run as tests show no table, and do not wait for it. */
export const widgetDocsPlugin: Plugin = {
  name: 'widget-docs',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  load: (id) =>
    id === `\0${MODULE}`
      ? `export default ${JSON.stringify(process.env.VITEST ? {} : readWidgets())}`
      : undefined,
};
