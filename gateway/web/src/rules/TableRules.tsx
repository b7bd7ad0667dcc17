import type { View } from "../api/protocol";

/** One table's rules in a few lines, with no heading: the body of a dialog or a panel. */
export function TableRules({ view }: { view: View }) {
  return <p>{view.rules.family}</p>;
}
