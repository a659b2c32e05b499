import { mountPage } from '../mountPage.tsx';
import { SiteApp } from './SiteApp.tsx';

mountPage(SiteApp);
