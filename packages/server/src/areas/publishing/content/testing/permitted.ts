import { everyone, VISITOR } from '../../../../testing/callers.ts';

const editors = ['admin', 'editor'];
const desk = '(list|choices|getById|add|edit|publish|withdraw|delete)';

export const permitted = [
  [/^\/(api\/home\/.*|(noticeAnnouncement|news\/poilcy)\/homeList)$/, [VISITOR, ...everyone]],
  [new RegExp(`^/(api/article|api/articleLabel|noticeAnnouncement|news/poilcy)/${desk}$`), editors],
  [/^\/news\/poilcy\/smsPush$/, editors],
  [/^\/banner\/(select|insert|update|move|delete)$/, editors],
  [/^\/recruit\/(getPageList|getById|audit|takeDown)$/, editors],
  [/^\/recruit\/(getOwnPageList|getOwnById|add|edit|withdraw)$/, ['admin', 'tenant1', 'tenant2']],
];
