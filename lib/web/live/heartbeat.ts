/** Wifi can drop a connection without closing it. A screen that misses two beats reconnects. */
export const HEARTBEAT_MS = 15_000;
