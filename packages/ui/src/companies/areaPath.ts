import { SYNTHETIC_CITY, type AreaNode } from '@biopark/domain';

/** What follows a chosen node: nothing, an empty choice, or first the synthetic city. */
export function pathFrom({ id, children }: AreaNode): string[] {
  const [first] = children;
  if (!first) return [id];
  return first.id === SYNTHETIC_CITY ? [id, ...pathFrom(first)] : [id, ''];
}

/** The path down to the node with this id; empty if the tree has none. */
export function pathTo(nodes: readonly AreaNode[], id: string): string[] {
  for (const node of nodes) {
    if (node.id === id) return pathFrom(node);
    const rest = pathTo(node.children, id);
    if (rest.length > 0) return [node.id, ...rest];
  }
  return [];
}
