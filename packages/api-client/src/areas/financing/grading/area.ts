import {
  gradingCalls,
  rubricCalls,
  type Decision,
  type GradingProgramme,
} from '@biopark/domain/internal';
import { checkOf } from '../../../patterns/checkOf.ts';
import type { CallOptions } from '../../../transport/options.ts';
import { recordMethodsOver } from '../../../transport/recordMethods.ts';
import type { Transport } from '../../../transport/transport.ts';

export function gradingArea(transport: Transport) {
  const { plain, bare, pages, byId } = recordMethodsOver(transport);
  function methodsOf(programme: GradingProgramme) {
    const calls = gradingCalls(programme);
    return {
      add: plain(calls.add),
      /** For staff. */
      list: pages(calls.list),
      /** For the applicant. */
      ownList: pages(calls.ownList),
      detail: byId(calls.detail),
      check: (id: string, decision: Decision, options?: CallOptions) =>
        transport.send(calls.check, checkOf(id, decision), options),
      sendBack: plain(calls.sendBack),
      supplement: plain(calls.supplement),
      withdraw: byId(calls.withdraw),
      /** Those who may score an application; without its id, all experts. */
      experts: (id?: string, options?: CallOptions) =>
        transport.send(calls.experts, { id }, options),
      assign: plain(calls.assign),
      /** For an expert, as are `task` and `score`. The industrial three serve incubation too. */
      tasks: pages(calls.tasks),
      task: byId(calls.task),
      score: plain(calls.score),
      confirm: plain(calls.confirm),
      reset: plain(calls.reset),
    };
  }
  return {
    industrial: methodsOf('industrial'),
    incubation: methodsOf('incubation'),
    rubrics: {
      current: bare(rubricCalls.current),
      versions: plain(rubricCalls.versions),
      publish: plain(rubricCalls.publish),
    },
  };
}
