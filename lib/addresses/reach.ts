/** Who can open an address. Nothing is called online unless its address could be. */

export type Reach = "computer" | "network" | "internet";

const LOOPBACK = /^(localhost|(::ffff:)?127(\.\d{1,3}){3}|::1|\[::1\])$/i;
/** A browser takes these for its own computer too, but a resolver need not. */
const ALSO_THIS_COMPUTER = /^(.*\.localhost|0\.0\.0\.0|\[::\])$/;
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/;
const PRIVATE_IPV6 = /^\[(f[cd][\da-f]{2}|fe[89ab][\da-f]):/;
/** A name with no dot, or with an ending that routers give out. */
const PRIVATE_NAME = /^[^.[]+$|\.(local|lan|home|home\.arpa|internal|localdomain)$/;

/** Whether what is sent to or from this host, or socket address, never leaves the computer. */
export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

export function reachOf(address: string): Reach {
  let host: string;
  try {
    host = new URL(address).hostname.replace(/\.$/, "");
  } catch {
    return "computer";
  }
  if (isLoopback(host) || ALSO_THIS_COMPUTER.test(host)) return "computer";
  const isPrivate = [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((form) => form.test(host));
  return isPrivate ? "network" : "internet";
}

/** Completes "This link opens …". Null for one that opens anywhere. */
export function limitOf(address: string): string | null {
  return {
    computer: "only on the club's own computer",
    network: "only on the club's wifi, while its computer is on",
    internet: null,
  }[reachOf(address)];
}
