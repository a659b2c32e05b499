export interface Transition<State> {
  from: readonly State[];
  /** Without it the state stays, or whoever takes the step works it out. */
  to?: State;
  /** What the timeline calls the step. */
  action: string;
  /** What whoever comes second is told that the first did. Without it they hear only the state. */
  verb?: string;
}

/** The steps that a kind of record can take, for the server to enforce and a widget to offer. */
export interface Workflow<State extends string | number, Step extends string> {
  /** Such as 申请. */
  noun: string;
  labels: Record<State, string>;
  steps: Record<Step, Transition<State>>;
}

/** Infers a workflow's steps from its table. */
export const workflowOf = <State extends string | number, Step extends string>(
  noun: string,
  labels: Record<State, string>,
  steps: Record<Step, Transition<NoInfer<State>>>,
): Workflow<State, Step> => ({ noun, labels, steps });

export const mayTake = <State extends string | number, Step extends string>(
  { steps }: Workflow<State, Step>,
  step: NoInfer<Step>,
  state: NoInfer<State>,
): boolean => steps[step].from.includes(state);
