import { useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { styled } from 'styled-components';
import { FeedbackProvider } from '../feedback/FeedbackProvider.tsx';
import { RegionsContext } from '../host/regions.ts';
import { EnvironmentContext, type ResolveFile, type UploadFile } from './environment.ts';
import { themes, token, toVariables, type Density, type ThemeName, type Tokens } from './tokens.ts';
import { WordingContext, type Wording } from './wording.tsx';

export interface BioparkProviderProps {
  /** The set of colours. @default 'light' */
  theme?: ThemeName;
  /** Replaces some of the theme's tokens, such as `accent`, or `layer`, the z-index of pop-ups. @default none */
  tokens?: Partial<Tokens>;
  /** The row height of lists, until their user picks another. @default 'comfortable' */
  density?: Density;
  /** Replaces built-in labels, titles, buttons and messages, each matched whole. Keep its identity. @default none */
  wording?: Wording;
  /** The park's regions, for filters and forms. @default the specs' regions */
  regions?: readonly string[];
  /** Where dialogs, menus and toasts go. @default the provider's own element */
  popupContainer?: HTMLElement;
  /** Needed by widgets that show stored files, such as `api.files.view`. */
  resolveFile?: ResolveFile;
  /** Stores the larger pictures of rich text, such as `api.files.upload`. @default none */
  uploadFile?: UploadFile;
  /** @default the system clock */
  now?(): Date;
  /** Names the failures that the host reports itself, such as an expired session. They get no toast. */
  isHandledByHost?(error: unknown): boolean;
  /** The widgets, and anything else of the host's. */
  children: ReactNode;
}

const Scope = styled.div`
  color: ${token.text};
  font: ${token.fontSize} / 1.5715 ${token.font};
  font-variant-numeric: tabular-nums;
  scrollbar-color: ${token.borderStrong} transparent;
`;

const systemClock = () => new Date();
const NO_WORDING: Wording = {};

/** Gives the widgets inside it their tokens, toasts and confirmations. It sets nothing global. */
export function BioparkProvider({
  theme = 'light',
  tokens,
  density = 'comfortable',
  wording = NO_WORDING,
  regions,
  popupContainer,
  resolveFile,
  uploadFile,
  now = systemClock,
  isHandledByHost,
  children,
}: BioparkProviderProps) {
  const [layer, setLayer] = useState<HTMLElement | null>(null);
  const environment = useMemo(
    () => ({ layer: layer ?? undefined, density, now, resolveFile, uploadFile }),
    [layer, density, now, resolveFile, uploadFile],
  );
  const style: CSSProperties = {
    colorScheme: theme,
    ...toVariables({ ...themes[theme], ...tokens }),
  };

  return (
    <Scope lang="zh-CN" data-theme={theme} style={style}>
      <EnvironmentContext.Provider value={environment}>
        <WordingContext.Provider value={wording}>
          <RegionsContext.Provider value={regions}>
            <FeedbackProvider isHandledByHost={isHandledByHost}>{children}</FeedbackProvider>
          </RegionsContext.Provider>
        </WordingContext.Provider>
      </EnvironmentContext.Provider>
      {popupContainer ? (
        createPortal(<Scope ref={setLayer} lang="zh-CN" style={style} />, popupContainer)
      ) : (
        <div ref={setLayer} />
      )}
    </Scope>
  );
}
