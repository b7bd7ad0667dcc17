// What a room adds to a table is no part of the first load.
import type { RoomParts } from "../play/roomParts";
import { lazy } from "../ui/lazy";

const parts = () => import("../room/atTable");

/** The bar has no place for a wait or a failure. */
const Unseen = () => null;

export const roomParts: RoomParts = {
  Chat: lazy(async () => (await parts()).RoomChat),
  ChatButton: lazy(async () => (await parts()).ChatButton, Unseen),
  Figures: lazy(async () => (await parts()).RoomFigures, Unseen),
  AfterDeal: lazy(async () => (await parts()).AfterDeal),
  WayBack: lazy(async () => (await parts()).WayBack, Unseen),
};
