import { gradingCalls, rubricCalls, type GradingProgramme } from '@biopark/domain/internal';
import { methodsFor } from '../../patterns/methodsFor.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

function programmeApi(transport: Transport, programme: GradingProgramme) {
  const methods = methodsFor(transport, gradingCalls(programme));
  return {
    ...methods,
    /** Those who may score an application; without its id, all experts. */
    experts: (id?: string, options?: CallOptions) => methods.experts({ id }, options),
  };
}

export const gradingArea = (transport: Transport) => ({
  industrial: programmeApi(transport, 'industrial'),
  incubation: programmeApi(transport, 'incubation'),
  rubrics: methodsFor(transport, rubricCalls),
});
