// Where the HUD's parts are on the 640×360 screen.

export const VITALS = { x: 6, y: 6, width: 210, height: 68 };
export const PORTRAIT_SIZE = 44;
export const BARS = { x: VITALS.x + PORTRAIT_SIZE + 3, healthY: 7, manaY: 27, healthHeight: 18, manaHeight: 14 };
export const SLOTS = { y: VITALS.y + VITALS.height - 14, pitch: 25 };
/** Where a row of skill slots ends on the right. */
export const slotsEnd = (skills: number): number => BARS.x + skills * SLOTS.pitch;
export const PIPS = { centreX: 320, y: 6, height: 25, pitch: 13, perRow: 8 };
export const STROKES = { x: 410, y: 6, width: 80, height: 25 };
export const TAKINGS = { x: 494, y: 6, width: 140, height: 50 };

/** The counters that pickups fly to. */
export const COUNTERS = {
  coin: { x: TAKINGS.x + 15, y: TAKINGS.y + 35 },
  relic: { x: TAKINGS.x + 92, y: TAKINGS.y + 35 },
  health: { x: BARS.x + 60, y: BARS.healthY + BARS.healthHeight / 2 },
  mana: { x: BARS.x + 60, y: BARS.manaY + BARS.manaHeight / 2 },
};
export const RELIC_PITCH = 17;

function pipPanelWidth(total: number, symbols: number): number {
  return 22 + symbols * 14 + Math.min(total, PIPS.perRow) * PIPS.pitch;
}

/** The panel of pips, which has room on its left for the "to pass" symbols. */
export function pipPanel(total: number, symbols: number): { x: number; y: number; width: number; height: number } {
  const width = pipPanelWidth(total, symbols);
  const height = PIPS.height + (Math.ceil(total / PIPS.perRow) - 1) * PIPS.pitch;
  return { x: Math.round(PIPS.centreX - width / 2), y: PIPS.y, width, height };
}

export function pipPlace(index: number, total: number, symbols: number): { x: number; y: number } {
  const left = Math.round(PIPS.centreX - pipPanelWidth(total, symbols) / 2);
  return {
    x: left + 20 + symbols * 14 + (index % PIPS.perRow) * PIPS.pitch,
    y: PIPS.y + 12 + Math.floor(index / PIPS.perRow) * PIPS.pitch,
  };
}
