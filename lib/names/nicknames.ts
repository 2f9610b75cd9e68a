/** Short forms that do not start the way the full name does. Those that do need no list. */
const FAMILIES = [
  "robert bob bobby",
  "william bill billy",
  "richard dick rick",
  "james jim jimmy",
  "john jack",
  "charles chuck charlie",
  "edward ted ned",
  "theodore ted",
  "henry hank",
  "lawrence larry",
  "michael mike",
  "thomas tom",
  "joseph joe",
  "david dave",
  "anthony tony",
  "gerald jerry",
  "eugene gene",
  "stephen steve steven",
  "andrew andy",
  "margaret peggy peg maggie marge",
  "elizabeth liz beth betty betsy",
  "katherine catherine kathy cathy kate kay",
  "kathleen kathy",
  "susan sue susie",
  "patricia patty trish",
  "deborah debbie",
  "judith judy",
  "dorothy dot dottie",
  "virginia ginny",
  "cynthia cindy",
  "sandra sandy",
  "rebecca becky",
  "sarah sally",
].map((family) => family.split(" "));

const RELATED = new Map<string, string[]>();
for (const family of FAMILIES) {
  for (const name of family) RELATED.set(name, [...(RELATED.get(name) ?? []), ...family]);
}

/** The other forms of a lower-case given name. */
export function formsOf(givenName: string): string[] {
  return RELATED.get(givenName) ?? [];
}
