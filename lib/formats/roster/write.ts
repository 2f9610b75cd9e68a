/** A roster as rows for a spreadsheet, which `readRoster` reads back. */
import { showAcblNumber } from "@/lib/bridge/acbl-number";
import type { Cell } from "../table/write-csv";
import { HEADINGS } from "./columns";
import type { RosterPerson } from "./person";

type Listed = { [Key in keyof RosterPerson]: RosterPerson[Key] | null };

function cellsOf(person: Listed): Record<keyof typeof HEADINGS, Cell | undefined> {
  const yes = (value: boolean | null | undefined): string => (value ? "Yes" : "No");
  return {
    name: person.name,
    email: person.email,
    phone: person.phone,
    acblNumber: showAcblNumber(person.acblNumber ?? null, person.lifeMaster ?? false),
    acblLapsed: yes(person.acblLapsed),
    masterpoints: person.masterpoints,
    status: person.visitor ? "Visitor" : "Member",
    paidUntil: person.paidUntil,
    stationary: yes(person.stationary),
    hidden: yes(person.hidden),
    unsubscribed: yes(person.unsubscribed),
    balance: { cents: person.balance ?? 0 },
    note: person.note,
  };
}

export function rosterRows(people: Listed[]): Cell[][] {
  const columns = Object.keys(HEADINGS) as (keyof typeof HEADINGS)[];
  const rows = people.map(cellsOf).map((cells) => columns.map((column) => cells[column] ?? null));
  return [Object.values(HEADINGS), ...rows];
}
