import { RICH_TEXT_TAGS } from '@biopark/domain/internal';
import { useContext, useEffect, useMemo, useRef } from 'react';
import { styled } from 'styled-components';
import { EnvironmentContext } from '../../foundation/theme/environment.ts';
import { prose } from './prose.ts';
import DOMPurify from 'dompurify';

const ALLOWED = {
  ALLOWED_TAGS: [...RICH_TEXT_TAGS, 'a', 'img'],
  ALLOWED_ATTR: ['href', 'src', 'alt', 'colspan', 'rowspan', 'start'],
};

const Prose = styled.div`
  ${prose}
  min-width: 0;
`;

/** Shows stored HTML. It is cleaned here too, since a host may feed it from anywhere. */
export function RichText({
  html,
  fileUrl,
}: {
  /** Cleaned before it is shown. */
  html: string;
  /** The plain address of a published picture. @default fetched by the provider's `resolveFile` */
  fileUrl?(id: string): string;
}) {
  // On a server there is no DOM to clean with, so nothing is shown until the browser takes over.
  const clean = useMemo(
    () => ({ __html: DOMPurify.isSupported ? DOMPurify.sanitize(html, ALLOWED) : '' }),
    [html],
  );
  const text = useRef<HTMLDivElement>(null);
  const resolveFile = useContext(EnvironmentContext)?.resolveFile;

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function show(image: HTMLImageElement, id: string) {
      if (fileUrl) return image.setAttribute('src', fileUrl(encodeURIComponent(id)));
      const blob = await resolveFile?.(id, { signal }).catch(() => undefined);
      if (signal.aborted) return;
      if (!blob) return image.setAttribute('alt', '图片暂时无法显示');
      const url = (image.src = URL.createObjectURL(blob));
      signal.addEventListener('abort', () => URL.revokeObjectURL(url));
    }
    for (const image of text.current?.querySelectorAll('img') ?? [])
      if (image.dataset.file) void show(image, image.dataset.file);
    return () => controller.abort();
  }, [clean, fileUrl, resolveFile]);

  return <Prose ref={text} dangerouslySetInnerHTML={clean} />;
}
