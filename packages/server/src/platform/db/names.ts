// Names are camel case in the program and snake case in the database.
import { CamelCasePlugin, type PluginTransformQueryArgs, type UnknownRow } from 'kysely';

/**
 * Kysely's plugin copies a query's whole tree to rename what is in it, and each subquery once more.
 * This one renames only the answers, and each dialect's compiler writes `storedName` as it goes.
 */
class Names extends CamelCasePlugin {
  override transformQuery({ node }: PluginTransformQueryArgs) {
    return node;
  }

  /** No column holds an object or an array. */
  protected override mapRow(row: UnknownRow): UnknownRow {
    const renamed: UnknownRow = {};
    for (const name in row) renamed[this.camelCase(name)] = row[name];
    return renamed;
  }

  stored(name: string): string {
    return this.snakeCase(name);
  }
}

export const camelCaseRows = new Names();

export const storedName = (name: string): string => camelCaseRows.stored(name);

/** What stands between an identifier's double quotes. */
export const quotableName = (name: string): string => storedName(name).replaceAll('"', '""');
