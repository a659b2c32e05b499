import { client, mountPage } from '../../../app/mountPage.tsx';
import { SiteApp } from './SiteApp.tsx';

mountPage(<SiteApp client={client} />);
