import { client, mountPage } from '../mountPage.tsx';
import { SiteApp } from './SiteApp.tsx';

mountPage(<SiteApp client={client} />);
