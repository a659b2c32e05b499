/** A field that somebody else changed while the user was editing. */
export interface OutsideChange {
  theirs: unknown;
  /** The user changed it too, and their value was kept. */
  clashes: boolean;
}

type Fields = Record<string, unknown>;

export const same = (a: unknown, b: unknown) => JSON.stringify(a ?? '') === JSON.stringify(b ?? '');

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A chosen option is one value, though it has two fields. */
const isGroup = (value: unknown): value is Fields => isFields(value) && !('label' in value);

const isLines = (value: unknown): value is Fields[] =>
  Array.isArray(value) && value.every(isFields);

const twinOf = (line: Fields, lines: Fields[]) =>
  line.id ? lines.find(({ id }) => id === line.id) : undefined;

/**
 * Lays the user's edits over a newer record. What only the other person changed is taken, and
 * what the user changed stays. `changes` has the other person's, by the field's path.
 */
export function mergeEdits(read: Fields, typed: Fields, newer: Fields) {
  const changes = new Map<string, OutsideChange>();

  function merge(base: unknown, mine: unknown, theirs: unknown, path: string): unknown {
    if (same(base, theirs) || same(mine, theirs)) return mine;
    if (isGroup(base) && isGroup(mine) && isGroup(theirs))
      return mergeFields(base, mine, theirs, `${path}.`);
    const clashes = !same(base, mine);
    if (clashes && isLines(base) && isLines(mine) && isLines(theirs) && theirs.some(({ id }) => id))
      return mergeLines(base, mine, theirs, path);
    changes.set(path, { theirs, clashes });
    return clashes ? mine : theirs;
  }

  function mergeFields(base: Fields, mine: Fields, theirs: Fields, prefix: string): Fields {
    return Object.fromEntries(
      Object.keys({ ...mine, ...theirs }).map((name) => [
        name,
        merge(base[name], mine[name], theirs[name], prefix + name),
      ]),
    );
  }

  function mergeLines(base: Fields[], mine: Fields[], theirs: Fields[], path: string): Fields[] {
    const removedByThem = (line: Fields) => same(twinOf(line, base), line) && !twinOf(line, theirs);
    const kept = mine
      .filter((line) => !removedByThem(line))
      .map((line, index) => {
        const [before, after] = [twinOf(line, base), twinOf(line, theirs)];
        return before && after ? mergeFields(before, line, after, `${path}.${index}.`) : line;
      });
    return [...kept, ...theirs.filter((line) => !twinOf(line, base) && !twinOf(line, mine))];
  }

  return { values: mergeFields(read, typed, newer, ''), changes };
}
