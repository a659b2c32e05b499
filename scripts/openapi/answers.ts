// Checks the schemas of the calls' answers against the call tables, or with --update rewrites them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.js';
import { createSchemaWriter, type JsonSchema } from './jsonSchemas.ts';
import * as domain from '@biopark/domain/internal';
import ts from 'typescript';

const entry = join(root, 'packages/domain/src/internal.ts');
const target = join(root, 'packages/server/src/hosts/http/answerSchemas.json');

/** A factory of calls is run for each member of its parameter's union, or else for these. */
const factoryArguments: Record<string, unknown[]> = {
  articleCallsUnder: Object.values(domain.articleBases),
};

const program = ts.createProgram([entry], {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  types: [],
});
const checker = program.getTypeChecker();
const { schemaOf, components } = createSchemaWriter(checker);
const answers: Record<string, JsonSchema> = {};

function fieldOf(type: ts.Type | undefined, name: string) {
  const field = type?.getNonNullableType().getProperty(name);
  return field && checker.getTypeOfSymbol(field);
}

/** Walks a table's value, which has the paths, beside its type, which has the answers. */
function collect(value: unknown, type: ts.Type | undefined): void {
  if (typeof value !== 'object' || !value || !type) return;
  const output = fieldOf(fieldOf(type, 'types'), 'output');
  const { path, transport } = value as domain.Call;
  if (!output)
    for (const [name, inner] of Object.entries(value)) collect(inner, fieldOf(type, name));
  else if (transport !== 'download') answers[path] = schemaOf(output);
}

function argumentsFor({ parameters: [parameter] }: ts.Signature) {
  const type = parameter && checker.getTypeOfSymbol(parameter);
  return type?.isUnion() ? type.types.flatMap((one) => (one.isLiteral() ? one.value : [])) : [];
}

const source = program.getSourceFile(entry) as ts.SourceFile;
const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(source) as ts.Symbol);
const values: Record<string, unknown> = { ...domain };
for (const symbol of exported.sort((one, other) => (one.name < other.name ? -1 : 1))) {
  const { name } = symbol;
  if (name === 'RefusalDetails') schemaOf(checker.getDeclaredTypeOfSymbol(symbol));
  const value = values[name];
  if (!value || !/Call/.test(name)) continue;
  const type = checker.getTypeOfSymbol(symbol);
  const [signature] = type.getCallSignatures();
  if (!signature) collect(value, type);
  else
    for (const argument of factoryArguments[name] ?? argumentsFor(signature))
      collect((value as (argument: unknown) => unknown)(argument), signature.getReturnType());
}

/** One entry a line, so that a diff names what changed. */
const lines = (entries: Record<string, JsonSchema>) =>
  Object.keys(entries)
    .sort()
    .map((name) => `${JSON.stringify(name)}:${JSON.stringify(entries[name])}`)
    .join(',\n');
const text = `{"answers":{\n${lines(answers)}\n},"components":{\n${lines(components)}\n}}\n`;

if (process.argv.includes('--update')) writeFileSync(target, text);
else if (readFileSync(target, 'utf8') !== text) {
  console.error('The schemas of the answers are out of date. Run `npm run record`.');
  process.exitCode = 1;
}
