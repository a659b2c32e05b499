export { TabStrip, type TabStripProps } from '../primitives/TabStrip.tsx';
