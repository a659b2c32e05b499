import type { Preview, StoryContext } from '@storybook/react-vite';
import { initialSwitches, type Switches } from './toolbar.ts';

/** Below this width lists become cards and the menu a drawer. */
const WIDE = 768;

/** A story that a docs page frames is never played. */
const embedded = new URLSearchParams(location.search).get('embed') === 'true';

interface Render {
  id: string;
  renderOptions: { autoplay?: boolean };
}

const viewportIn = (globals: StoryContext['globals']) =>
  (globals.viewport as { value?: string } | undefined)?.value;

/** Whether the toolbar leaves the story as its steps expect it. The theme never matters to them. */
function isAsWritten({ globals, storyGlobals = {}, parameters }: StoryContext) {
  const matter: (keyof Switches)[] = parameters.wholeApp
    ? ['density', 'role', 'network']
    : ['density'];
  const written = { ...initialSwitches, ...storyGlobals };
  return (
    matter.every((name) => globals[name] === written[name]) &&
    (Boolean(viewportIn(storyGlobals)) || (!viewportIn(globals) && innerWidth >= WIDE))
  );
}

/**
 * Leaves a story's steps out while a switch is turned. Storybook has no setting for that, so this
 * reaches into its preview, which does not exist under Vitest.
 */
export const stepsOnlyAsWritten = ((story) => {
  const { __STORYBOOK_PREVIEW__: preview } = window as {
    __STORYBOOK_PREVIEW__?: { currentRender?: Render };
  };
  const render = preview?.currentRender;
  if (story.viewMode !== 'story' || render?.id !== story.id) return;
  const asWritten = isAsWritten(story as StoryContext);
  render.renderOptions = { ...render.renderOptions, autoplay: asWritten && !embedded };
  // Steps that are under way when a switch is turned may fail, but must not cover the screen.
  story.parameters.throwPlayFunctionExceptions = asWritten;
}) satisfies Preview['loaders'];
