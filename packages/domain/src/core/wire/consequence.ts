/** What a change, such as a move-out, means for one record of another area. */
export interface Consequence {
  /** The kind of record, as the menu calls it: 合同, 通行申请. */
  kind: string;
  /** Which one: its number or name. */
  name: string;
  /** What becomes of it, or who has to deal with it. */
  outcome: string;
}
