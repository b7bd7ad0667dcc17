// A function for each route of docs/protocol.md.
import { me, requestAsPlayer } from "./identity";
import { withKey } from "./intention";
import type {
  Archive,
  Character,
  Coaching,
  DailyGame,
  Day,
  Frames,
  GameBody,
  GameMe,
  Invite,
  Level,
  Listings,
  Me,
  Memory,
  NewGame,
  Presets,
  QuickWaiting,
  ReportBody,
  Review,
  Seat,
  SeatBody,
  Site,
  TokenBody,
  View,
  Viewpoint,
  Visibility,
} from "./protocol";
import { type ApiError, apiPath, type Query, request } from "./request";

export { ApiError } from "./request";

type Page = { limit?: number; cursor?: string };

export const get = <T>(path: string, query?: Query) => requestAsPlayer<T>(path, { query });
export const post = <T = unknown>(path: string, body = {}) =>
  requestAsPlayer<T>(path, { method: "POST", body });
export const postOnce = <T>(path: string, body = {}) =>
  withKey([path, body], (idempotencyKey) =>
    requestAsPlayer<T>(path, { method: "POST", body, idempotencyKey }),
  );
const game = (id: string, route = "") => `/games/${encodeURIComponent(id)}${route}`;
const day = (date: string) => `/daily/${encodeURIComponent(date)}`;

function remember(player: Me): Me {
  me.value = player;
  return player;
}

export const getMe = () => get<Me>("/me").then(remember);
/** Like getMe, but someone who has only looked around is not made a player. */
export const findMe = () =>
  request<Me>("/me").then(remember, (error: ApiError) => {
    if (error.code !== "unauthorized") throw error;
    return null;
  });
export const changeMe = (body: { name?: string; face?: number }) =>
  requestAsPlayer<Me>("/me", { method: "PATCH", body }).then(remember);
export const getMyGames = (query: Page & { state?: "unfinished" | "over" }) =>
  get<Listings>("/me/games", query);
export const makeRecoveryToken = () => post<TokenBody>("/me/recovery");
export const getTokenOwner = (token: string) => request<Me>("/me", { token });
export const adoptToken = (token: string) => request("/me/cookie", { method: "POST", token }).then(getMe);
/** A link from an earlier release holds this browser's own token, so that is changed first. */
export async function signOutOthers() {
  await adoptToken((await makeRecoveryToken()).token);
  await post("/me/sign-out-others");
}
export const deleteMe = () => request("/me", { method: "DELETE" });
export const myDataUrl = () => apiPath("/me/export");
export const report = (about: ReportBody) => post("/reports", about);
export const getSite = () => request<Site>("/site");

export const getPresets = () => request<Presets>("/presets");
export const createGame = (table: NewGame) => postOnce<GameBody>("/games", table);
export const listGames = (query: Page & { state: "playing" | "waiting"; open?: true }) =>
  get<Listings>("/games", query);
export const getGame = (id: string) => get<View>(game(id));
export const getGameMe = (id: string) => get<GameMe>(game(id, "/me"));
export const getInvite = (id: string) => get<Invite>(`/invite/${encodeURIComponent(id)}`);
export const join = (id: string, seat?: Seat) => post<Required<SeatBody>>(game(id, "/join"), { seat });
export const start = (id: string) => post(game(id, "/start"));
export const setSeat = (id: string, seat: Seat, kind: Level | "open", character?: Character) =>
  post(game(id, "/seat"), { seat, kind, character });
export const arrange = (id: string, how: { order: Seat[] } | { shuffle: true }) =>
  post(game(id, "/arrange"), how);
export const setFirst = (id: string, seat?: Seat) => post(game(id, "/first"), { seat });
export const setVisibility = (id: string, visibility: Visibility) =>
  post(game(id, "/visibility"), { visibility });
export const leave = (id: string) => post(game(id, "/leave"));
export const replace = (id: string, seat: Seat) => post(game(id, "/replace"), { seat });
export const rematch = (id: string) => post<GameBody>(game(id, "/rematch"));
/** Without an ask, it is from the deal. */
export const retry = (id: string, seat: Seat, ask?: number) =>
  postOnce<GameBody>(game(id, "/retry"), { seat, ask });

export const playPeople = () => postOnce<GameBody>("/quick");
export const getWaiting = () => get<QuickWaiting>("/quick");

export const getFrames = (id: string, as?: Viewpoint) => get<Frames>(game(id, "/frames"), { as });
export const getReview = (id: string, as?: Seat) => get<Review>(game(id, "/review"), { as });
export const getCoaching = (id: string, as?: Seat) => get<Coaching>(game(id, "/coach"), { as });
export const getMemory = (id: string) => get<Memory>(game(id, "/memory"));

export const playDaily = (date: string) => postOnce<DailyGame>(day(date));
export const getDay = (date: string, query?: Page & { score?: number }) => get<Day>(day(date), query);
export const getArchive = (query: Page) => get<Archive>("/daily", query);

/** Where a finished game's export is downloaded from. */
export const exportUrl = (id: string) => apiPath(game(id, "/events"), { as: "all" });

/** A game's socket, with chatter. `at` is the time of the event that `since` names. */
export const socketUrl = (id: string, query: Query) =>
  apiPath(game(id, "/ws"), { ...query, chatter: 1 }).replace(/^http/, "ws");
