import type { StoryContext } from '@storybook/react-vite';
import { nameOf } from './props.ts';
import docs from 'virtual:widget-docs';

const LONGEST_TEXT = 40;

/** Data and callbacks stand as variables, which the host supplies. */
function attribute([name, value]: [string, unknown]) {
  if (value === true) return name;
  if (typeof value === 'number' || value === false) return `${name}={${value}}`;
  if (typeof value === 'string' && value.length <= LONGEST_TEXT && !/["\n]/.test(value))
    return `${name}="${value}"`;
  return `${name}={${name}}`;
}

/** What "Show code" shows: the widget as a host would write it. */
export function usageOf(written: string, { component, title, args, parameters }: StoryContext) {
  const name = nameOf(component) ?? /\/([A-Z]\w+) /.exec(title)?.[1];
  const { __isArgsStory: takesArgs } = parameters;
  // Such a story composes its own elements, so its source says more than its args.
  if (!name || (!takesArgs && /<[A-Z]/.test(written))) return written;

  const required = docs[name]?.props.filter((prop) => prop.required) ?? [];
  const attributes = Object.entries({
    ...Object.fromEntries(required.map((prop) => [prop.name, null])),
    ...args,
  })
    .filter(([, value]) => value !== undefined)
    .map((entry) => `  ${attribute(entry)}\n`);
  const element = attributes.length > 0 ? `<${name}\n${attributes.join('')}/>` : `<${name} />`;
  return docs[name] ? `import { ${name} } from '@biopark/ui';\n\n${element}` : element;
}
