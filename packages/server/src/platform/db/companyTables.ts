import {
  AliasNode,
  AndNode,
  BinaryOperationNode,
  ColumnNode,
  IdentifierNode,
  OnNode,
  OperationNodeTransformer,
  OperatorNode,
  OrNode,
  ParensNode,
  ReferenceNode,
  TableNode,
  ValueNode,
  WhereNode,
  type DeleteQueryNode,
  type JoinNode,
  type OperationNode,
  type SelectQueryNode,
  type UpdateQueryNode,
} from 'kysely';
import { storedName } from './names.ts';
import type { Db, Tables } from './store.ts';

type TableWithCompany = {
  [Table in keyof Tables]: 'companyId' extends keyof Tables[Table] ? Table : never;
}[keyof Tables];

const PRIVATE = ['company_id'];
/** The park's directory, what is on offer to all, and what belongs to a person. */
const SHARED: string[] = [];

/** The columns by which a row is a company's. A new table that names a company must be listed. */
const owners: Record<TableWithCompany, string[]> = {
  appointments: PRIVATE,
  arrearsFollowUps: PRIVATE,
  bankLines: PRIVATE,
  bills: PRIVATE,
  billSums: PRIVATE,
  billWithdrawals: PRIVATE,
  bookings: [...PRIVATE, 'owner_id'],
  closedFigures: PRIVATE,
  companyDocuments: PRIVATE,
  companyPosts: PRIVATE,
  contracts: PRIVATE,
  creditMoves: PRIVATE,
  demands: PRIVATE,
  departures: PRIVATE,
  financeDemands: PRIVATE,
  inspections: PRIVATE,
  leaseSettlements: PRIVATE,
  loans: PRIVATE,
  meterReadings: PRIVATE,
  passes: PRIVATE,
  payerAccounts: PRIVATE,
  paymentNotices: PRIVATE,
  pitches: PRIVATE,
  policyPushes: PRIVATE,
  prices: PRIVATE,
  receipts: PRIVATE,
  visitNotes: PRIVATE,
  activities: SHARED,
  catalogueItems: SHARED,
  formerNames: SHARED,
  gradedApplications: SHARED,
  invitations: SHARED,
  providers: SHARED,
  registrations: SHARED,
  rooms: SHARED,
  settlements: SHARED,
  users: SHARED,
};

export const tablesWithCompany = Object.keys(owners) as TableWithCompany[];

const ownersByName = new Map(
  Object.entries(owners).map(([table, columns]) => [storedName(table), columns]),
);

/** Adds the company to each statement and join that names a private table. Raw SQL is not read. */
class CompanyFilter extends OperationNodeTransformer {
  /** Kysely hands over a subquery by itself, and again within each query around it. */
  private readonly narrowed = new WeakSet<SelectQueryNode>();

  constructor(private readonly companyId: string) {
    super();
  }

  private narrow(
    condition: OperationNode | undefined,
    sources: readonly (OperationNode | undefined)[] = [],
  ) {
    return sources.reduce((before, source) => {
      const table = source && AliasNode.is(source) ? source.node : source;
      if (!source || !table || !TableNode.is(table)) return before;
      const name = storedName(table.table.identifier.name);
      const alias =
        AliasNode.is(source) && IdentifierNode.is(source.alias) ? source.alias.name : name;
      const matches: OperationNode[] = (ownersByName.get(name) ?? []).map((column) =>
        BinaryOperationNode.create(
          ReferenceNode.create(ColumnNode.create(column), TableNode.create(alias)),
          OperatorNode.create('='),
          ValueNode.create(this.companyId),
        ),
      );
      if (matches.length === 0) return before;
      const own = ParensNode.create(matches.reduce((a, b) => OrNode.create(a, b)));
      return before ? AndNode.create(ParensNode.create(before), own) : own;
    }, condition);
  }

  private within<Node extends { where?: WhereNode }>(
    node: Node,
    sources?: readonly (OperationNode | undefined)[],
  ): Node {
    const condition = this.narrow(node.where?.where, sources);
    return { ...node, where: condition && WhereNode.create(condition) };
  }

  protected override transformSelectQuery(node: SelectQueryNode) {
    if (this.narrowed.has(node)) return node;
    const narrowed = this.within(super.transformSelectQuery(node), node.from?.froms);
    this.narrowed.add(narrowed);
    return narrowed;
  }

  protected override transformUpdateQuery(node: UpdateQueryNode) {
    return this.within(super.transformUpdateQuery(node), [node.table]);
  }

  protected override transformDeleteQuery(node: DeleteQueryNode) {
    return this.within(super.transformDeleteQuery(node), node.from.froms);
  }

  protected override transformJoin(node: JoinNode): JoinNode {
    const join = super.transformJoin(node);
    const condition = this.narrow(join.on?.on, [node.table]);
    return { ...join, on: condition && OnNode.create(condition) };
  }
}

const wholePark = new WeakMap<Db, Db>();

/** For what one company's call must know of all: a taken slot, a serial number, a count of places. */
export const acrossCompanies = (db: Db): Db => wholePark.get(db) ?? db;

/** The same transaction, in which private tables hold one company's rows; for null, everyone's. */
export function scopedTo(db: Db, companyId: string | null): Db {
  const whole = acrossCompanies(db);
  if (companyId === null) return whole;
  const filter = new CompanyFilter(companyId);
  const scoped = whole.withPlugin({
    transformQuery: ({ node }) => filter.transformNode(node),
    transformResult: async ({ result }) => result,
  });
  wholePark.set(scoped, whole);
  return scoped;
}
