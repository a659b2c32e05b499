import { CssTypes, parse } from '@adobe/css-tools';
import { compile } from 'css-select';
import type { AnyNode, Element } from 'domhandler';

/** What a style does to the reading of a table. */
export interface Look {
  struck: boolean;
  hidden: boolean;
}

const STRIKING_TAGS = new Set(['s', 'strike', 'del']);

const lookOfDeclarations = (css: string): Look => ({
  struck: /text-decoration[\w-]*\s*:[^;]*line-through|text-line-through\s*:\s*(?!none)\w/i.test(
    css,
  ),
  hidden: /display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)/i.test(css),
});

/** The rules of a page that strike out or hide. */
export class PageStyles {
  readonly rules: (Look & { matches(element: Element): boolean })[] = [];

  add(css: string): void {
    // Excel wraps its styles in an HTML comment.
    for (const rule of parse(css.replace(/<!--|-->/g, ''), { silent: true }).stylesheet.rules) {
      if (rule.type !== CssTypes.rule) continue;
      const declarations = rule.declarations.flatMap((entry) =>
        entry.type === CssTypes.declaration ? `${entry.property}:${entry.value}` : [],
      );
      const look = lookOfDeclarations(declarations.join(';'));
      if (!look.struck && !look.hidden) continue;
      for (const selector of rule.selectors) {
        try {
          this.rules.push({ ...look, matches: compile<AnyNode, Element>(selector) });
        } catch {
          // A selector such as `::before` names no element.
        }
      }
    }
  }

  lookOf(element: Element): Look {
    const look = lookOfDeclarations(element.attribs.style ?? '');
    look.struck ||= STRIKING_TAGS.has(element.name);
    look.hidden ||= 'hidden' in element.attribs;
    for (const { struck, hidden, matches } of this.rules) {
      if (!matches(element)) continue;
      look.struck ||= struck;
      look.hidden ||= hidden;
    }
    return look;
  }
}
