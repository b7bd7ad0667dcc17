/** How a hand is laid out, in pixels. Each card shows `step` by `rowStep` of itself. */
interface Spread {
  columns: number;
  cardWidth: number;
  step: number;
  rowStep: number;
}

export const cardAspect = 1.4;
const fingertip = 44;
const smallestTarget = 28;
const narrowestCard = 50;
// The part of a card's width that its index and suit take, across and down.
const indexWidth = 0.32;
const indexHeight = 0.64;

/** Lays out a hand that is only read: in as few rows as keep each index clear. */
export function spreadToRead(count: number, width: number): Spread {
  const cardWidth = Math.min(84, Math.max(44, width / 9));
  const most = Math.max(2, Math.floor((width - cardWidth) / (cardWidth * indexWidth)) + 1);
  const columns = Math.max(1, Math.ceil(count / Math.max(1, Math.ceil(count / most))));
  const step = Math.min(cardWidth * 0.72, (width - cardWidth) / Math.max(1, columns - 1));
  return { columns, cardWidth, step, rowStep: cardWidth * indexHeight };
}

/**
 * Lays a hand out in rows within a box, with targets as near a fingertip as they can be and then
 * cards as large. A hand too big for that runs over the box's height, and should scroll.
 */
export function spread(count: number, width: number, height: number): Spread {
  const widest = Math.min(104, Math.max(76, width / 7), height / cardAspect);
  let best: Spread | undefined;
  let bestScore = 0;
  for (let rows = 1; rows <= 7; rows++) {
    const columns = Math.max(1, Math.ceil(count / rows));
    for (let cardWidth = Math.floor(widest); cardWidth >= narrowestCard; cardWidth--) {
      const share = (room: number, gaps: number, most: number) =>
        gaps ? Math.min(room / gaps, cardWidth * most) : cardWidth;
      const step = share(width - cardWidth, columns - 1, 0.72);
      const rowStep = share(height - cardWidth * cardAspect, rows - 1, 0.74);
      const target = Math.min(step, rowStep, fingertip);
      const legible = step >= cardWidth * indexWidth && rowStep >= cardWidth * indexHeight;
      const score = target * 100 + cardWidth - rows * 30;
      if (legible && target >= smallestTarget && score > bestScore) {
        best = { columns, cardWidth, step, rowStep };
        bestScore = score;
      }
    }
  }
  const most = Math.max(2, Math.floor((width - narrowestCard) / smallestTarget) + 1);
  const columns = Math.max(2, Math.ceil(count / Math.ceil(count / most)) || most);
  const step = Math.min(narrowestCard, (width - narrowestCard) / (columns - 1));
  return best ?? { columns, cardWidth: narrowestCard, step, rowStep: narrowestCard * indexHeight };
}
