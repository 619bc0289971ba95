import type { Statement, Table } from "./protocol";

/** The claim that a seat has pinned last. */
export const claimOf = ({ statements }: Table, seat: number): Statement | undefined =>
  statements.filter((said) => said.seat === seat && said.role).pop();
