export const STATUS_NAMES = {
  open: "Open",
  waiting: "Waiting",
  ruled: "Ruled",
  appealed: "Appealed",
  upheld: "Upheld",
  changed: "Changed",
  withdrawn: "Withdrawn",
} as const;
export type CallStatus = keyof typeof STATUS_NAMES;

export function needsDirector(status: CallStatus): boolean {
  return status === "open" || status === "waiting" || status === "appealed";
}

/** A finished ruling is in force. It stays so while an appeal is heard. */
export function isDecided(status: CallStatus): boolean {
  return status !== "open" && status !== "waiting" && status !== "withdrawn";
}
