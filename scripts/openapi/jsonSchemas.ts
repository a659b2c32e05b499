import ts from 'typescript';

export type JsonSchema = Record<string, unknown>;

const { TypeFlags } = ts;
const SIMPLE: [ts.TypeFlags, JsonSchema][] = [
  [TypeFlags.Any | TypeFlags.Unknown, {}],
  [TypeFlags.StringLike, { type: 'string' }],
  [TypeFlags.NumberLike, { type: 'number' }],
  [TypeFlags.Boolean, { type: 'boolean' }],
  [TypeFlags.Null, { type: 'null' }],
];

const isAbsent = (type: ts.Type) => Boolean(type.flags & (TypeFlags.VoidLike | TypeFlags.Never));

/** Only a type that is declared under a name of its own, and takes no arguments, is shared. */
function symbolOf(type: ts.Type): ts.Symbol | undefined {
  if (type.aliasSymbol) return type.aliasTypeArguments ? undefined : type.aliasSymbol;
  return type.isClassOrInterface() ? type.symbol : undefined;
}

/** The members' literals of each JSON type become one `enum`. */
function anyOf(members: JsonSchema[]): JsonSchema {
  const merged = new Map<unknown, JsonSchema>();
  for (const member of members) {
    const key = member.enum ? member.type : JSON.stringify(member);
    const values = [merged.get(key)?.enum ?? [], member.enum].flat().sort();
    merged.set(key, member.enum ? { ...member, enum: values } : member);
  }
  if ((merged.get('boolean')?.enum as unknown[] | undefined)?.length === 2)
    merged.set('boolean', { type: 'boolean' });
  const [first = {}, ...others] = merged.values();
  return others.length ? { anyOf: [first, ...others] } : first;
}

/**
 * Writes resolved types as JSON Schema. The libraries for this start from a declaration, and an
 * answer's type is often only inferred: from a factory's arguments, or from a yup schema.
 */
export function createSchemaWriter(checker: ts.TypeChecker) {
  const names = new Map<ts.Type, string>();
  const components: Record<string, JsonSchema> = {};

  function described(symbol: ts.Symbol, schema: JsonSchema): JsonSchema {
    const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker));
    return comment ? { ...schema, description: comment.replace(/\s+/g, ' ') } : schema;
  }

  function objectOf(type: ts.Type): JsonSchema {
    const fields = checker
      .getPropertiesOfType(type)
      .map((symbol) => ({ symbol, type: checker.getTypeOfSymbol(symbol) }))
      .filter((field) => !isAbsent(field.type));
    const required = fields
      .filter((field) => !(field.type.isUnion() && field.type.types.some(isAbsent)))
      .filter(({ symbol }) => !(symbol.flags & ts.SymbolFlags.Optional))
      .map(({ symbol }) => symbol.name);
    const properties = fields.map(({ symbol, type: its }) => [
      symbol.name,
      described(symbol, schemaOf(its)),
    ]);
    const [index] = checker.getIndexInfosOfType(type);
    return {
      type: 'object',
      ...(required.length > 0 && { required }),
      ...(fields.length > 0 && { properties: Object.fromEntries(properties) }),
      ...(index && { additionalProperties: schemaOf(index.type) }),
    };
  }

  function spelledOut(type: ts.Type): JsonSchema {
    if (type.isLiteral()) return { type: typeof type.value, enum: [type.value] };
    if (type.flags & TypeFlags.BooleanLiteral)
      return { type: 'boolean', enum: [checker.typeToString(type) === 'true'] };
    const simple = SIMPLE.find(([flags]) => type.flags & flags);
    if (simple) return simple[1];
    if (type.isUnion()) return anyOf(type.types.filter((one) => !isAbsent(one)).map(schemaOf));
    const branded =
      type.isIntersection() && type.types.find((one) => !(one.flags & TypeFlags.Object));
    if (branded) return spelledOut(branded);
    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      const items = checker.getTypeArguments(type as ts.TypeReference).map(schemaOf);
      return { type: 'array', items: anyOf(items) };
    }
    if (
      !(type.flags & (TypeFlags.StructuredType | TypeFlags.NonPrimitive)) ||
      type.getCallSignatures().length
    )
      throw new Error(`JSON cannot carry the type ${checker.typeToString(type)}.`);
    return objectOf(type);
  }

  function schemaOf(type: ts.Type): JsonSchema {
    const symbol = symbolOf(type);
    if (!symbol) return spelledOut(type);
    let name = names.get(type);
    if (!name) {
      name = symbol.name;
      for (let count = 2; name in components; count++) name = `${symbol.name}${count}`;
      // Taken before its fields are written, since they may refer to it.
      names.set(type, name);
      components[name] = {};
      components[name] = described(symbol, spelledOut(type));
    }
    return { $ref: `#/components/schemas/${name}` };
  }

  return { schemaOf, components };
}
