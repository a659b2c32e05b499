import * as ui from '@biopark/ui';
import type { Preview } from '@storybook/react-vite';
import docs from 'virtual:widget-docs';

const names = new Map<unknown, string>(Object.entries(ui).map(([name, value]) => [value, name]));

/** The name that a component is exported under. Its own is lost in a minified build. */
export const nameOf = (component: unknown) => names.get(component);

export const docOf = (component: unknown) => docs[nameOf(component) ?? ''];

export const propsTableOf = (component: unknown) =>
  Object.fromEntries(
    (docOf(component)?.props ?? []).map(({ name, type, required, comment, fallback }) => [
      name,
      {
        name,
        description: comment,
        type: { name: 'other', value: type, required },
        table: { type: { summary: type }, defaultValue: fallback && { summary: fallback } },
      },
    ]),
  );

/** Props that change a widget's look by themselves. Others must agree with its data, or act later. */
const SWITCHES = new Set([
  'disabled',
  'readOnly',
  'busy',
  'variant',
  'tone',
  'size',
  'mode',
  'lab',
]);
const TEXTS = new Set(['title', 'label', 'children', 'placeholder', 'submitLabel']);

function controlFor(component: unknown, name: string, value: unknown) {
  const prop = docOf(component)?.props.find((one) => one.name === name);
  if (!prop) return undefined;
  if (TEXTS.has(name) && typeof value === 'string') return { control: { type: 'text' as const } };
  if (!SWITCHES.has(name)) return undefined;
  if (prop.options) return { control: { type: 'select' as const }, options: prop.options };
  return prop.type === 'boolean' ? { control: { type: 'boolean' as const } } : undefined;
}

type Enhancer = NonNullable<Preview['argTypesEnhancers']>[number];

/** Gives a control only to a prop that it can work. */
export const workingControls: Enhancer = ({ argTypes, component, initialArgs, parameters }) => {
  if (parameters.wholeApp) return argTypes;
  const { __isArgsStory: takesArgs } = parameters;
  return Object.fromEntries(
    Object.entries({ ...initialArgs, ...argTypes }).map(([name]) => [
      name,
      {
        ...argTypes[name],
        name,
        control: false,
        ...(takesArgs && controlFor(component, name, initialArgs[name])),
      },
    ]),
  );
};
