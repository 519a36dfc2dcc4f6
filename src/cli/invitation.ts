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

const isEverywhere = (address: string): boolean => address === "0.0.0.0" || address === "::";
const isLoopback = (address: string): boolean => /^(127\.|::1$)/.test(address);
const NO_NETWORK = "This computer is on no network, so pupils cannot reach it yet.";
const STOP = "Press Ctrl+C to stop.";

/** The addresses by which other devices may reach the server, the likeliest first. */
export function pupilsSites({ address, port }: AddressInfo, networks: Networks): string[] {
  const hosts = isEverywhere(address) ? ownAddresses(networks) : [address];
  return hosts.filter((host) => !isLoopback(host)).map((host) => addressOf(host, port));
}

/** By loopback where it can be, so that the teacher's key never crosses the network. */
function ownSite({ address, port }: AddressInfo): string {
  return addressOf(isEverywhere(address) ? "127.0.0.1" : address, port);
}

/** What to print once the server is listening: its address and, if pupils can reach it, theirs. */
export function invitation(at: AddressInfo, networks: Networks, key?: string): string {
  const lines = [`Odd Swap is at ${ownSite(at)}`];
  const [best, ...others] = pupilsSites(at, networks);
  if (best) {
    lines.push(`\nPupils should open ${best}\n`, renderUnicodeCompact(best, { border: 2 }));
  } else if (!isLoopback(at.address)) {
    lines.push(NO_NETWORK);
  }
  if (others.length > 0) lines.push(`If it does not work, try ${others.join(" or ")}`);
  if (key) lines.push(`To teach live, first open ${ownSite(at)}report/#?key=${key}`);
  return [...lines, STOP].join("\n");
}

/** The same for a room that is open. */
export function classInvitation(
  at: AddressInfo,
  networks: Networks,
  key: string,
  code: string,
): string {
  const [best, ...others] = pupilsSites(at, networks).map((site) => site + code);
  const reach = best
    ? "Anybody on this network can read the notebook. Only the code lets them join, and only your address shows their work."
    : isLoopback(at.address)
      ? "Only this computer can join. Leave out --host to let the class in."
      : NO_NETWORK;
  return [
    `Teacher: ${ownSite(at)}report/#?room=${code}&key=${key}`,
    `Pupils: ${best ?? ownSite(at) + code}`,
    ...(others.length > 0 ? [`If that does not work for them, try ${others.join(" or ")}`] : []),
    reach,
    STOP,
  ].join("\n");
}
