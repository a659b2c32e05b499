import { Parser } from 'htmlparser2';

interface Visitor {
  /** `path` holds the open elements, the outermost first. */
  open?(name: string, attributes: Record<string, string>, path: string[]): void;
  text?(text: string, path: string[]): void;
  close?(name: string): void;
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

/** Visits XML without building its tree. Names come without prefixes, which each writer chooses. */
export function walkXml(xml: string, { open, text, close }: Visitor): void {
  const path: string[] = [];
  new Parser(
    {
      onopentag(tag, attributes) {
        for (const name in attributes) attributes[withoutPrefix(name)] = attributes[name] ?? '';
        open?.(withoutPrefix(tag), attributes, path);
        path.push(withoutPrefix(tag));
      },
      ontext: (content) => text?.(content, path),
      onclosetag(tag) {
        path.pop();
        close?.(withoutPrefix(tag));
      },
    },
    { xmlMode: true },
  ).end(xml);
}
