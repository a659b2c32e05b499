import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { App } from './App.tsx';

const baseUrl = document.querySelector<HTMLMetaElement>('meta[name="api-base"]')?.content ?? '/';
const basename = new URL(document.baseURI).pathname;

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <BrowserRouter basename={basename} useTransitions={false}>
      <App client={{ baseUrl }} />
    </BrowserRouter>
  </StrictMode>,
);
