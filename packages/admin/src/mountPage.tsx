import { StrictMode, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';

export const basename = new URL(document.baseURI).pathname;

/** Starts an app under the two bases that the server wrote into the page. */
export function mountPage(App: ComponentType<{ client: { baseUrl: string } }>): void {
  const baseUrl = document.querySelector<HTMLMetaElement>('meta[name="api-base"]')?.content ?? '/';
  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      <BrowserRouter basename={basename} useTransitions={false}>
        <App client={{ baseUrl }} />
      </BrowserRouter>
    </StrictMode>,
  );
}
