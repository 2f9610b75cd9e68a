/** The columns of a roster, and the headings that clubs and their programs give them. */
import type { HeaderSpec } from "../table/header";

/** Our own heading for each column, in the order of an export. */
export const HEADINGS = {
  name: "Name",
  email: "Email",
  phone: "Phone",
  acblNumber: "ACBL number",
  acblLapsed: "ACBL dues lapsed",
  masterpoints: "Masterpoints",
  status: "Status",
  paidUntil: "Dues paid through",
  stationary: "Stationary seat",
  hidden: "Name hidden",
  unsubscribed: "No email",
  balance: "Balance",
  note: "Note",
};

export const COLUMN_NAMES = {
  ...HEADINGS,
  first: "First name",
  last: "Last name",
  mobile: "Phone, where there is no other",
  visitor: "Visitor",
};

export type Column = keyof typeof COLUMN_NAMES;

const list = (headings: string): string[] => headings.split(", ");

export const ROSTER_HEADER: HeaderSpec<Column> = {
  names: {
    first: list("first name, given name, given names, forename, fname"),
    last: list("last name, surname, family name, lname"),
    name: list("full name, member name, player name, names, player, players"),
    email: list("email address, email 1, primary email, mail"),
    phone: list("phone number, phone no, telephone, tel, home phone, phone 1, primary phone"),
    mobile: list("mobile phone, mobile number, cell, cell phone, cell number"),
    acblNumber: list(
      "acbl, acbl no, acbl num, acbl id, acbl player number, acbl member number, player number, player no, national number",
    ),
    acblLapsed: list("acbl dues lapsed"),
    masterpoints: list(
      "total masterpoints, masterpoint total, points, total points, mps, mp, total mps, holding",
    ),
    status: list("membership, membership status, membership type, member type, category, type"),
    visitor: list("guest"),
    paidUntil: list(
      "dues paid through, dues paid until, dues paid to, paid through, paid thru, paid to, expires, expiry, expiry date, expiration, expiration date, membership expires, renewal date",
    ),
    stationary: list("stationary seat, stationary ns, needs stationary, sitter"),
    hidden: list("name hidden, hide name"),
    unsubscribed: list("no email"),
    balance: list("account balance, prepaid, prepaid balance"),
    note: list("notes, comment, comments, remarks"),
  },
  isEnough: ({ name, first, last }) =>
    name !== undefined || (first !== undefined && last !== undefined),
};
