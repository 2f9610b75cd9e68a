/** The demo's made-up club, sign-ins and players. Every surname is a bridge term. */
import { ROLES } from "../context";
import type { Context } from "../context";
import { createClub } from "../setup/setup";

const NAMES = `
  Ada Finesse, Ben Overtrick, Clara Squeeze, Dev Endplay, Elena Crossruff, Frank Holdup,
  Grace Doubleton, Hugo Singleton, Iris Tenace, Jonas Redouble, Kay Notrump, Luis Sluff,
  Mabel Discard, Noor Stopper, Otto Preempt, Pearl Cuebid, Quinn Partscore, Rosa Grandslam,
  Sam Undertrick, Tess Kibitzer, Umar Overcall, Vera Takeout, Walt Sacrifice, Xenia Transfer,
  Yuri Splinter, Zoë Reverse, Arlo Falsecard, Bea Unblock, Cyril Throwin, Dot Uppercut,
  Emil Overruff, Faye Signoff, Gus Jumpshift, Hana Rebid, Ivan Passout, Joy Topcard,
  Ken Spotcard, Lila Longsuit, Milo Sidesuit, Nell Honor, Omar Misfit, Pia Quicktrick,
  René Fourthbest, Sue Duckwell, Theo Trumpwell, Una Voidsuit, Vic Leadback, Wren Highlow`;

const names = NAMES.split(",").map((name) => name.trim());

/** Members are listed strongest first, in partnerships. From this one on, all may play in I/N games. */
export const FIRST_NEWCOMER = 24;
export const MEMBER_COUNT = names.length;

export interface DemoMember {
  id: string;
  name: string;
  masterpoints: number;
}

export function demoMember(index: number): DemoMember {
  const masterpoints = Math.round(3200 * 0.9 ** index);
  return { id: `demo-member-${index + 1}`, name: names[index] ?? "", masterpoints };
}

export async function addDemoPeople({ db }: Context): Promise<void> {
  await createClub(db, {
    clubName: "Demo Bridge Club",
    timeZone: "America/Chicago",
    venueName: "The Made-Up Restaurant",
    venueAddress: "52 Example Avenue, Chicago, IL",
    venuePhone: "773-555-0100",
    demo: true,
  });
  await db.club.update({ where: { id: 1 }, data: { correctionMinutes: 7 * 24 * 60 } });
  await db.user.createMany({
    data: ROLES.map((role) => ({
      id: `demo-${role}`,
      email: `${role}@example.com`,
      name: role === "player" ? demoMember(0).name : `Demo ${role}`,
      role,
    })),
  });
  await db.member.createMany({
    data: names.map((_, index) => ({
      ...demoMember(index),
      email: index % 5 === 4 ? null : `player${index === 0 ? "" : index + 1}@example.com`,
      stationary: index === 6 || index === 30,
      userId: index === 0 ? "demo-player" : null,
    })),
  });
}
