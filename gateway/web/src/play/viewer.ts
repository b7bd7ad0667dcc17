// Where the viewer stands at a table.
import type { View } from "../api/protocol";

export const asksViewer = ({ ask, seat }: View) => seat !== undefined && !!ask?.seats.includes(seat);

export const hasCompany = (view: View) =>
  view.players.some(({ kind }, seat) => kind === "human" && seat !== view.seat);
