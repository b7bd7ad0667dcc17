import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";

export interface FiguresProps {
  id: string;
  game: string;
  scores: ComponentChildren;
  story: ComponentChildren;
}

/** What a room adds to the table of one of its games. `id` is the room's. */
export interface RoomParts {
  Chat: ComponentType<{ id: string }>;
  ChatButton: ComponentType<{ id: string; onOpen: () => void }>;
  Figures: ComponentType<FiguresProps>;
  AfterDeal: ComponentType<{ id: string; game: string }>;
  WayBack: ComponentType<{ id: string }>;
}

const None = () => null;

/** Rooms are built on the table, so the shell hands their parts down. */
export const RoomPartsContext = createContext<RoomParts>({
  Chat: None,
  ChatButton: None,
  Figures: None,
  AfterDeal: None,
  WayBack: None,
});

export const useRoomParts = () => useContext(RoomPartsContext);
