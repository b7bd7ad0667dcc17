// A function for each route of docs/rooms.md.
import { get, post, postOnce } from "./client";
import type {
  CodeBody,
  FoundRoom,
  GameBody,
  League,
  NewRoom,
  OpenedRoom,
  RoomListings,
  RoomMe,
  RoomOptions,
  RoomView,
} from "./protocol";
import { apiPath, type Query } from "./request";

const room = (id: string, route = "") => `/rooms/${encodeURIComponent(id)}${route}`;

export const createRoom = (settings: NewRoom) => postOnce<OpenedRoom>("/rooms", settings);
export const findRoom = (code: string) => get<FoundRoom>(`/codes/${encodeURIComponent(code)}`);
export const getMyRooms = (query: { limit?: number; cursor?: string }) =>
  get<RoomListings>("/me/rooms", query);
export const getRoom = (id: string) => get<RoomView>(room(id));
export const getLeague = (id: string) => get<League>(room(id, "/league"));
export const getRoomMe = (id: string) => get<RoomMe>(room(id, "/me"));

export const joinRoom = (id: string, watching: boolean) => post(room(id, "/join"), { watching });
export const leaveRoom = (id: string) => post(room(id, "/leave"));
export const setReady = (id: string, wish: { ready: boolean; watching?: boolean; member?: number }) =>
  post(room(id, "/ready"), wish);
export const say = (id: string, text: string) => post(room(id, "/say"), { text });
export const setRoom = (id: string, changes: RoomOptions) => post(room(id, "/settings"), changes);
export const removeMember = (id: string, member: number) => post(room(id, "/remove"), { member });
export const handOver = (id: string, member: number) => post(room(id, "/host"), { member });
export const drawCode = (id: string) => post<CodeBody>(room(id, "/code"));
export const deal = (id: string) => postOnce<GameBody>(room(id, "/deal"));
export const stopDeal = (id: string) => post(room(id, "/stop"));
export const finishMatch = (id: string) => post(room(id, "/finish"));

/** A room's socket, with chatter. */
export const roomSocketUrl = (id: string, query: Query) =>
  apiPath(room(id, "/ws"), { ...query, chatter: 1 }).replace(/^http/, "ws");
