import { RICH_TEXT_TAGS } from '@biopark/domain';
import DOMPurify from 'dompurify';
import { useMemo } from 'react';
import { styled } from 'styled-components';
import { prose } from './prose.ts';

const ALLOWED = {
  ALLOWED_TAGS: [...RICH_TEXT_TAGS, 'a', 'img'],
  ALLOWED_ATTR: ['href', 'src', 'alt'],
};

const Prose = styled.div`
  ${prose}
`;

/** Shows stored HTML. It is cleaned here too, since a host may feed it from anywhere. */
export function RichText({
  html,
}: {
  /** Cleaned before it is shown. */
  html: string;
}) {
  // On a server there is no DOM to clean with, so nothing is shown until the browser takes over.
  const clean = useMemo(
    () => (DOMPurify.isSupported ? DOMPurify.sanitize(html, ALLOWED) : ''),
    [html],
  );
  return <Prose dangerouslySetInnerHTML={{ __html: clean }} />;
}
