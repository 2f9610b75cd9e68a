/** The browser's end of a live connection. It reconnects for as long as the page is in view. */
import { useEffect, useEffectEvent, useState } from "react";
import type { GameNotice } from "@/lib/games/notice";
import { HEARTBEAT_MS } from "./heartbeat";

const RECONNECT_MS = 2000;

/**
 * Returns false while the connection is down. Each new connection begins with a notice.
 * `evenHidden` is for a page that can be heard.
 */
export function useNotices(
  gameId: string,
  onNotice: (notice: GameNotice) => void,
  evenHidden?: boolean,
): boolean {
  const [connected, setConnected] = useState(true);
  const heard = useEffectEvent(onNotice);

  useEffect(() => {
    let source: EventSource | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function reconnectIn(ms: number): void {
      clearTimeout(timer);
      timer = setTimeout(connect, ms);
    }
    function alive(): void {
      setConnected(true);
      clearTimeout(timer);
      timer = setTimeout(dropped, 2.5 * HEARTBEAT_MS);
    }
    function dropped(): void {
      source?.close();
      setConnected(false);
      reconnectIn(RECONNECT_MS);
    }
    function connect(): void {
      source?.close();
      clearTimeout(timer);
      // Browsers allow six connections to a host, so a hidden tab gives its own up.
      if (document.hidden && !evenHidden) return;
      reconnectIn(HEARTBEAT_MS);
      source = new EventSource(`/api/v1/games/${gameId}/live`);
      source.onmessage = (event: MessageEvent<string>) => {
        alive();
        heard(JSON.parse(event.data) as GameNotice);
      };
      source.addEventListener("beat", alive);
      source.onerror = dropped;
    }

    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("visibilitychange", connect, { signal });
    window.addEventListener("online", connect, { signal });
    window.addEventListener("offline", dropped, { signal });
    connect();
    return () => {
      listening.abort();
      source?.close();
      clearTimeout(timer);
    };
  }, [gameId, evenHidden]);

  return connected;
}
