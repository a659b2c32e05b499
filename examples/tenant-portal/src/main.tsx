import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './portal.css';
import { Portal } from './Portal.tsx';

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <Portal />
  </StrictMode>,
);
