import { activityCalls as calls, type Decision } from '@biopark/domain/internal';
import { checkOf } from '../../../patterns/checkOf.ts';
import type { CallOptions } from '../../../transport/options.ts';
import { recordMethodsOver } from '../../../transport/recordMethods.ts';
import type { Transport } from '../../../transport/transport.ts';

export function activitiesArea(transport: Transport) {
  const { plain, pages, byId, download } = recordMethodsOver(transport);
  return {
    activities: {
      list: pages(calls.list),
      export: download(calls.export),
      decide: (id: string, decision: Decision, options?: CallOptions) =>
        transport.send(calls.audit, checkOf(id, decision), options),
      own: pages(calls.own),
      detail: byId(calls.detail),
      add: plain(calls.add),
      callOff: plain(calls.callOff),
      published: pages(calls.published),
      publishedDetail: byId(calls.publishedDetail),
      signUp: plain(calls.signUp),
      cancelSignUp: byId(calls.cancelSignUp),
      signUps: pages(calls.signUps),
      exportSignUps: download(calls.exportSignUps),
      exportIdNumbers: download(calls.exportIdNumbers),
    },
  };
}
