import type { AddressInfo } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";
import { renderUnicodeCompact } from "uqr";
import { addressOf } from "./serve.ts";

type Networks = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** Adapters for containers, virtual machines and tunnels, which pupils are unlikely to reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|u?tun|wg|tailscale)|virtual|vmware/i;

function ownAddresses(networks: Networks): string[] {
  return Object.entries(networks)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

/** What to print once the server is listening: its address and, if pupils can reach it, theirs. */
export function invitation({ address, port }: AddressInfo, networks: Networks): string {
  const isEverywhere = address === "0.0.0.0" || address === "::";
  const lines = [`Odd Swap is at ${addressOf(isEverywhere ? "127.0.0.1" : address, port)}`];
  if (!/^(127\.|::1$)/.test(address)) {
    const hosts = isEverywhere ? ownAddresses(networks) : [address];
    const [best, ...others] = hosts.map((host) => addressOf(host, port));
    if (best) {
      lines.push(`\nPupils should open ${best}\n`, renderUnicodeCompact(best, { border: 2 }));
      lines.push("\nUse that address yourself too, so that the links you share work for them.");
    } else {
      lines.push("This computer is on no network, so pupils cannot reach it yet.");
    }
    if (others.length > 0) lines.push(`If it does not work, try ${others.join(" or ")}`);
  }
  return [...lines, "Press Ctrl+C to stop."].join("\n");
}
