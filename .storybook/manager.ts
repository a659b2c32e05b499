import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'biopark 组件与页面', colorSecondary: '#0e7169' }),
});
