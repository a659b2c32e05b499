import { useId, useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { styled } from 'styled-components';
import { FeedbackProvider } from '../feedback/FeedbackProvider.tsx';
import { RegionsContext } from '../host/regions.ts';
import {
  EnvironmentContext,
  LayerContext,
  type ResolveFile,
  type UploadFile,
} from './environment.ts';
import { inheritedStyles, ScopeContext, ScopeRules } from './scope.tsx';
import { themes, toVariables, type Density, type ThemeName, type Tokens } from './tokens.ts';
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
  /** Heads printed lists and records. @default none */
  parkName?: string;
  /** Where dialogs, menus and toasts go. @default the host's open modal, or else the provider's own element */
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
  ${inheritedStyles}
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
  parkName,
  popupContainer,
  resolveFile,
  uploadFile,
  now = systemClock,
  isHandledByHost,
  children,
}: BioparkProviderProps) {
  const [layer, setLayer] = useState<HTMLElement | null>(null);
  const scope = useId();
  const layerIsFixed = popupContainer !== undefined;
  const environment = useMemo(
    () => ({ layerIsFixed, density, parkName, now, resolveFile, uploadFile }),
    [layerIsFixed, density, parkName, now, resolveFile, uploadFile],
  );
  const variables = toVariables({ ...themes[theme], ...tokens });
  const style: CSSProperties = { colorScheme: theme, ...variables };
  const declarations = Object.entries({ 'color-scheme': theme, ...variables })
    .map(([name, value]) => `${name}:${value};`)
    .join('');

  return (
    <Scope lang="zh-CN" data-bp={scope} data-theme={theme} style={style}>
      <ScopeRules $scope={scope} $variables={declarations} />
      <EnvironmentContext.Provider value={environment}>
        <WordingContext.Provider value={wording}>
          <RegionsContext.Provider value={regions}>
            <ScopeContext.Provider value={scope}>
              <LayerContext.Provider value={layer ?? undefined}>
                <FeedbackProvider isHandledByHost={isHandledByHost}>{children}</FeedbackProvider>
              </LayerContext.Provider>
            </ScopeContext.Provider>
          </RegionsContext.Provider>
        </WordingContext.Provider>
      </EnvironmentContext.Provider>
      {popupContainer ? (
        createPortal(
          <Scope ref={setLayer} data-bp={scope} lang="zh-CN" style={style} />,
          popupContainer,
        )
      ) : (
        <div ref={setLayer} />
      )}
    </Scope>
  );
}
