/** Warnings for the check-in desk. They never stop a player from being seated. */

export interface Entrant {
  name: string;
  masterpoints?: number | null;
  /** Whether the player is a paid-up or life member of the ACBL. */
  isAcblMember: boolean;
}

export interface Conditions {
  /** Each player must hold fewer masterpoints than this. Null is open. */
  limit: number | null;
  membersOnly: boolean;
}

export function eligibilityWarnings(player: Entrant, { limit, membersOnly }: Conditions): string[] {
  const { name, masterpoints, isAcblMember } = player;
  const warnings: string[] = [];
  if (limit !== null && (masterpoints ?? 0) >= limit) {
    warnings.push(
      `${name} has ${masterpoints} masterpoints, and this game is for those under ${limit}.`,
    );
  }
  if (membersOnly && !isAcblMember) {
    warnings.push(`${name} is not an ACBL member, so neither partner can win points in this game.`);
  }
  return warnings;
}
