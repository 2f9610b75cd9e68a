/** A live update. It is public, so it says where something changed and never what. */
export interface GameNotice {
  version: number;
  /** Set when the change was one entry, and so leaves other tables' screens as they are. */
  only?: { section: string; table: number | null; board: number };
}

/** Whether a screen that is up to date at `seen` must read the game again. */
export function callsForReading(
  notice: GameNotice,
  seen: number,
  concerns: (only: NonNullable<GameNotice["only"]>) => boolean,
): boolean {
  if (notice.version === seen) return false;
  return notice.version !== seen + 1 || !notice.only || concerns(notice.only);
}
