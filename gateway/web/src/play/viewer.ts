// Where the viewer stands at a table.
import { getGameMe } from "../api/client";
import type { GameMe, View } from "../api/protocol";
import { type Load, useLoad } from "../api/useLoad";

export const asksViewer = ({ ask, seat }: View) => seat !== undefined && !!ask?.seats.includes(seat);

export const hasCompany = (view: View) =>
  view.players.some(({ kind }, seat) => kind === "human" && seat !== view.seat);

/** Whether one person was dealt in, so that anyone in their seat would meet the same table. */
export const isSolo = (view: View) =>
  view.players.filter(({ kind, away }) => kind === "human" || away).length === 1;

/** What the server says that the viewer is to this table, asked again whenever they take or lose a seat. */
export function useViewer(id: string, view?: View): Load<GameMe | undefined> {
  return useLoad(async () => (view ? getGameMe(id) : undefined), [id, !view, view?.seat]);
}
