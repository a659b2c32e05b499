import { BioparkProvider, token } from '@biopark/ui';
import {
  ArgTypes,
  Controls,
  Description,
  Heading,
  Markdown,
  Primary,
  Source,
  Stories,
  Subheading,
  Title,
  Unstyled,
  useOf,
} from '@storybook/addon-docs/blocks';
import { storyClock } from '../host/clock.ts';
import { guides, type Example } from './guides.ts';
import { nameOf } from './props.ts';

const stage = { padding: 24, borderRadius: 4, background: token.canvas };

const Shown = ({ example: { title, note, Component, source } }: { example: Example }) => (
  <section data-example={title}>
    <Subheading>{title}</Subheading>
    <Markdown>{note}</Markdown>
    <Unstyled>
      <BioparkProvider now={storyClock}>
        <div style={stage}>
          <Component />
        </div>
      </BioparkProvider>
    </Unstyled>
    <Source code={source} language="tsx" />
  </section>
);

/** Every widget's docs page. Those with a guide start with its examples. */
export function WidgetPage() {
  const { preparedMeta } = useOf('meta', ['meta']);
  const { story } = useOf('story', ['story']);
  const [first, ...recipes] = guides[nameOf(preparedMeta.component) ?? ''] ?? [];
  // Controls do not reach a story in a frame of its own.
  const framed = story.parameters.docs?.story?.inline === false;
  return (
    <>
      <Title />
      <Description of="meta" />
      {first && <Shown example={first} />}
      <Heading>属性</Heading>
      <Primary />
      {framed ? <ArgTypes /> : <Controls />}
      {recipes.length > 0 && <Heading>按园区调整</Heading>}
      {recipes.map((recipe) => (
        <Shown key={recipe.title} example={recipe} />
      ))}
      {/* Each frame loads the whole preview, and a dozen of them stall the browser. */}
      {framed ? (
        <Markdown>其余状态请在左侧目录中打开。</Markdown>
      ) : (
        <Stories title="各种状态" includePrimary={false} />
      )}
    </>
  );
}
