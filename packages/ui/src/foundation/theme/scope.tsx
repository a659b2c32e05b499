import {
  createContext,
  createElement,
  forwardRef,
  useContext,
  type ComponentPropsWithoutRef,
  type ComponentRef,
} from 'react';
import { createGlobalStyle } from 'styled-components';
import { token } from './tokens.ts';

/** Names the nearest provider. */
export const ScopeContext = createContext<string | undefined>(undefined);

/** An element that gets its provider's tokens wherever a portal puts it. */
const scoped = <Tag extends 'div' | 'span' | 'label' | 'button' | 'dl'>(tag: Tag) =>
  forwardRef<ComponentRef<Tag>, ComponentPropsWithoutRef<Tag>>(function Scoped(props, ref) {
    return createElement(tag, { ...props, ref, 'data-bp': useContext(ScopeContext) });
  });

export const ScopedDiv = scoped('div');
export const ScopedSpan = scoped('span');
export const ScopedLabel = scoped('label');
export const ScopedList = scoped('dl');
export const ScopedButton = scoped('button');

export const inheritedStyles = `color:${token.text};font:${token.fontSize}/1.5715 ${token.font};font-variant-numeric:tabular-nums;scrollbar-color:${token.borderStrong} transparent;`;

/**
 * Reaches a provider's outermost elements in a portal or in a host's modal. The others inherit.
 * `:where` lets any class win, so buttons, whose class inherits the font, need a rule of their own.
 */
export const ScopeRules = createGlobalStyle<{ $scope: string; $variables: string }>`${({
  $scope,
  $variables,
}) => {
  const own = `[data-bp="${$scope}"]`;
  const inModal = `:is(dialog,[aria-modal]) ${own}`;
  const outermost = `${own}:not(${own} *),${inModal}:not(${inModal} *)`;
  return `:where(${outermost}){${$variables}${inheritedStyles}}
    button:is(${outermost}){font-family:${token.font};font-size:${token.fontSize};}
    :where([data-bp-layer]>*){pointer-events:auto;}`;
}}`;
