import { activityCalls as calls, type Call, type Decision } from '@biopark/domain';
import { methodsOver } from '../request/methods.ts';
import type { CallOptions } from '../request/options.ts';
import type { Transport } from '../request/transport.ts';
import { checkOf } from '../reviews/checkOf.ts';

const unchanged = <Row>(row: Row) => row;

export function activitiesArea(transport: Transport) {
  const { plain, paged, download } = methodsOver(transport);
  const byId =
    <Output>(call: Call<{ id: string }, Output>) =>
    (id: string, options?: CallOptions) =>
      transport.send(call, { id }, options);
  return {
    activities: {
      list: paged(calls.list, unchanged),
      export: download(calls.export),
      decide: (id: string, decision: Decision, options?: CallOptions) =>
        transport.send(calls.audit, checkOf(id, decision), options),
      own: paged(calls.own, unchanged),
      detail: byId(calls.detail),
      add: plain(calls.add),
      published: paged(calls.published, unchanged),
      publishedDetail: byId(calls.publishedDetail),
      signUp: plain(calls.signUp),
      cancelSignUp: byId(calls.cancelSignUp),
      signUps: paged(calls.signUps, unchanged),
      exportSignUps: download(calls.exportSignUps),
      exportIdNumbers: download(calls.exportIdNumbers),
    },
  };
}
