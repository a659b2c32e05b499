export const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** SQL for the label of the code in a column. There must be at least one label. */
export const labelled = (column: string, labels: [code: string, label: string][]): string =>
  `case cast(${column} as text) ${labels.map(([code, label]) => `when ${quoted(code)} then ${quoted(label)}`).join(' ')} end`;
