import { createRoot } from 'react-dom/client';
import { MENU } from '../park.ts';
import { WaterBills } from './WaterBills.tsx';

createRoot(document.getElementById('root') ?? document.body).render(
  <>
    <nav>
      {MENU.map((label) => (
        <a key={label} href={`#${label}`}>
          {label}
        </a>
      ))}
    </nav>
    <WaterBills />
  </>,
);
