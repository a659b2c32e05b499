import { App } from './App.tsx';
import { basename, mountPage } from './mountPage.tsx';
import { routeAt } from './routing/routes.ts';

// The screen's code arrives while the app is still asking who is signed in.
routeAt(location.pathname.slice(basename.length - 1))?.screen.preload();

mountPage(App);
