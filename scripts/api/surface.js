// Reads what the three libraries offer, from their source.
import { join, relative } from 'node:path';
import ts from 'typescript';
import { root } from '../run.js';

/** Each published entry, and its source. */
const ENTRIES = {
  domain: 'packages/domain/src/index.ts',
  'domain/schemas': 'packages/domain/src/schemas.ts',
  'api-client': 'packages/api-client/src/index.ts',
  ui: 'packages/ui/src/index.ts',
};

/** @typedef {{ name: string, optional: boolean, callback: boolean, comment: string, place: string }} Prop */

function openProgram() {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent({ ...config, include: [] }, ts.sys, root);
  const files = Object.values(ENTRIES).map((file) => join(root, file));
  return ts.createProgram(files, { ...options, incremental: false, tsBuildInfoFile: undefined });
}

/** @param {ts.Symbol} symbol */
const ownDeclaration = (symbol) =>
  symbol.declarations?.find((node) => !node.getSourceFile().fileName.includes('/node_modules/'));

/**
 * `offer` has each export and client method, with a widget's props and a type's fields or values.
 * @returns {{ offer: import('./record.js').Offer, props: Prop[] }}
 */
export function readSurface() {
  const program = openProgram();
  const checker = program.getTypeChecker();

  /** @param {ts.Type} type @param {string} path @returns {string[]} */
  function methodsOf(type, path) {
    if (type.getCallSignatures().length > 0) return [path];
    return type
      .getProperties()
      .filter(ownDeclarationOrMapped)
      .flatMap((member) => methodsOf(checker.getTypeOfSymbol(member), `${path}.${member.name}`));
  }

  /** @param {ts.Symbol} symbol */
  const ownDeclarationOrMapped = (symbol) => !symbol.declarations?.length || ownDeclaration(symbol);

  /** @param {ts.Type} type @returns {Prop[]} */
  function propsOf(type) {
    const parameter = type.getCallSignatures()[0]?.parameters[0];
    const taken = parameter && checker.getNonNullableType(checker.getTypeOfSymbol(parameter));
    const variants = taken?.isUnion() ? taken.types : taken ? [taken] : [];
    return variants
      .flatMap((variant) => variant.getProperties())
      .flatMap((prop) => {
        const node = ownDeclaration(prop);
        if (!node) return [];
        const file = node.getSourceFile();
        const { line } = file.getLineAndCharacterOfPosition(node.getStart());
        const value = checker.getNonNullableType(checker.getTypeOfSymbol(prop));
        return {
          name: prop.name,
          optional: Boolean(prop.flags & ts.SymbolFlags.Optional),
          callback: value.getCallSignatures().length > 0,
          comment: ts
            .getJSDocCommentsAndTags(node)
            .map((comment) => comment.getText())
            .join(' '),
          place: `${relative(root, file.fileName)}:${line + 1}`,
        };
      });
  }

  /** @param {ts.Type} type @returns {string[]} */
  function membersOf(type) {
    if (type.isUnion()) return type.types.flatMap(membersOf);
    if (type.isStringLiteral() || type.isNumberLiteral()) return [JSON.stringify(type.value)];
    if (checker.isArrayLikeType(type)) return [];
    return type
      .getProperties()
      .filter(ownDeclarationOrMapped)
      .map(({ name }) => name)
      .filter((name) => !name.startsWith('__@'));
  }

  /** @type {import('./record.js').Offer} */
  const offer = new Map();
  /** @type {Prop[]} */
  const props = [];
  for (const [entry, file] of Object.entries(ENTRIES)) {
    const source = program.getSourceFile(join(root, file));
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is no module`);
    for (const exported of checker.getExportsOfModule(module)) {
      const { name, flags } = exported;
      const symbol = flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const isValue = Boolean(symbol.flags & ts.SymbolFlags.Value);
      const type =
        symbol.flags & ts.SymbolFlags.Type
          ? checker.getDeclaredTypeOfSymbol(symbol)
          : checker.getTypeOfSymbol(symbol);
      /** @type {Map<string, boolean>} */
      const members = new Map();
      offer.set(`${entry} ${name}`, members);
      if (name === 'ApiClient') {
        for (const method of methodsOf(type, `${entry} ${name}`)) offer.set(method, new Map());
      } else if (entry === 'ui' && isValue && /^[A-Z][a-z]/.test(name)) {
        const own = propsOf(type);
        props.push(...own);
        for (const prop of own) members.set(prop.name, !prop.optional);
      } else if (isValue ? !type.isLiteral() : !name.endsWith('Props')) {
        for (const member of membersOf(type)) members.set(member, false);
      }
    }
  }
  return { offer, props };
}

/**
 * The props that lack a comment, or are optional and do not say what holds without them.
 * A callback needs no default: left out, it is not called.
 * @param {Prop[]} props
 */
export const undocumented = (props) => [
  ...new Set(
    props.flatMap(({ name, optional, callback, comment, place }) => {
      if (!comment) return `${place} ${name} needs a comment`;
      const saysDefault = !optional || callback || /@default|\b[Ww]ithout\b/.test(comment);
      return saysDefault ? [] : `${place} ${name} needs its @default`;
    }),
  ),
];
