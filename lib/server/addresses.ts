import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

const EVERY_INTERFACE = ["0.0.0.0", "::"];
const LOOPBACK = ["127.0.0.1", "localhost"];
/** Adapters that virtual machines and VPNs add, which no phone in the room can reach. */
const VIRTUAL_ADAPTER = /docker|^br-|veth|vbox|virtual|vmnet|vmware|tun|tailscale|wsl/i;

export function localUrl(host: string, port: number): string {
  if ([...EVERY_INTERFACE, ...LOOPBACK].includes(host)) return `http://localhost:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** Where this process reaches itself, with no name to look up. */
export function ownUrl({ address, port }: AddressInfo): string {
  const host = EVERY_INTERFACE.includes(address) ? "127.0.0.1" : address;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** Where phones on the same network can reach this machine, likeliest first. */
export function lanUrls(host: string, port: number): string[] {
  if (!EVERY_INTERFACE.includes(host)) return [];
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL_ADAPTER.test(a)) - Number(VIRTUAL_ADAPTER.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .filter(({ address }) => !address.startsWith("169.254."))
    .map(({ address }) => `http://${address}:${port}`);
}
