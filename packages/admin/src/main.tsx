import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { App } from './App.tsx';
import { routeAt } from './routing/routes.ts';

const baseUrl = document.querySelector<HTMLMetaElement>('meta[name="api-base"]')?.content ?? '/';
const basename = new URL(document.baseURI).pathname;

// The screen's code arrives while the app is still asking who is signed in.
routeAt(location.pathname.slice(basename.length - 1))?.screen.preload();

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <BrowserRouter basename={basename} useTransitions={false}>
      <App client={{ baseUrl }} />
    </BrowserRouter>
  </StrictMode>,
);
