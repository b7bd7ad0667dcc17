import type { Rules } from "../api/protocol";

type Ranks = Rules["ranks"];

export const familyNames = { classic: "Classic", tricks: "Tricks" };

export const familyGists = {
  classic: "Take turns to lay the rank that is due. Anyone may call.",
  tricks: "The leader names a rank. In turn you pass, lay more, or call.",
};

export const rankRules: Ranks[] = ["ascending", "descending", "adjacent", "pile"];

export const rankRuleNames: Record<Ranks, string> = {
  ascending: "Up",
  descending: "Down",
  adjacent: "Either way",
  pile: "One a pile",
};

export const rankRuleTexts: Record<Ranks, string> = {
  ascending: "Aces first, then twos, up to kings and round again.",
  descending: "Aces first, then kings, down to twos and round again.",
  adjacent: "Any rank on an empty pile; then the same as the last claim, or one above or below.",
  pile: "Any rank on an empty pile; then that rank until someone takes the pile.",
};

const rankRuleTags: Record<Ranks, string> = {
  ascending: "",
  descending: "counting down",
  adjacent: "either way",
  pile: "one rank a pile",
};

/** "Classic", "Classic, counting down, two packs" */
export function rulesLabel({ family, ranks, packs }: Rules): string {
  const tags = [familyNames[family], family === "classic" && rankRuleTags[ranks], packs > 1 && "two packs"];
  return tags.filter(Boolean).join(", ");
}
