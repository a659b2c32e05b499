import type { ApiClientOptions } from '@biopark/api-client';
import type { ServerKey } from '@biopark/domain/internal';
import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';

const meta = (name: string) =>
  document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

export const basename = new URL(document.baseURI).pathname;

const key = meta('server-key');

/** What the server wrote into the page. */
export const client: ApiClientOptions = {
  baseUrl: meta('api-base') ?? '/',
  serverKey: key ? (JSON.parse(atob(key)) as ServerKey) : undefined,
};

export function mountPage(app: ReactNode): void {
  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      <BrowserRouter basename={basename} useTransitions={false}>
        {app}
      </BrowserRouter>
    </StrictMode>,
  );
}
