// The record of calls, commands and routes: a line for each, with its fields. `!` marks a required one.

export const parseRecord = (text) =>
  new Map(
    text
      .split('\n')
      .filter(Boolean)
      .map((line) => {
        const [name = '', members] = line.split(' -> ');
        const marked = members?.split(', ') ?? [];
        return [name, new Map(marked.map((each) => [each.replace(/!$/, ''), each.endsWith('!')]))];
      }),
  );

export const printRecord = (offer) =>
  [...offer]
    .map(([name, members]) => {
      const marked = [...members].map(([member, required]) => (required ? `${member}!` : member));
      return marked.length > 0 ? `${name} -> ${[...marked].sort().join(', ')}\n` : `${name}\n`;
    })
    .sort()
    .join('');

/** What would stop a program that was written against the record. */
export const breaksOf = (recorded, offered) =>
  [...recorded].flatMap(([name, before]) => {
    const now = offered.get(name);
    if (!now) return `${name} is gone`;
    const lost = [...before.keys()].filter((member) => !now.has(member));
    const demanded = [...now.keys()].filter((member) => now.get(member) && !before.get(member));
    return [
      ...lost.map((member) => `${name} has lost ${member}`),
      ...demanded.map((member) => `${name} now requires ${member}`),
    ];
  });
