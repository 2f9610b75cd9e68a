import { expect, test } from "vitest";
import { isLoopback, reachOf } from "@/lib/addresses/reach";
import { renderMail } from "@/lib/club/email/render";

// The private ranges are those of RFC 1918, 3927, 4193 and 6598.
test.each(
  Object.entries({
    computer: "localhost:3000 127.0.0.1 [::1]:3000 127.0.1.1 0.0.0.0:3000 club.localhost",
    network:
      "192.168.1.5:3000 10.0.0.2 172.31.0.9 169.254.3.3 100.64.0.1 [fd00::1] hall hall.local pc.lan",
    internet: "bridge.example.org 172.32.0.1 203.0.113.9 [2001:db8::1] 10.example.org",
  }),
)("these addresses reach as far as the %s", (reach, hosts) => {
  for (const host of hosts.split(" ")) expect(reachOf(`http://${host}/games`), host).toBe(reach);
});

test("loopback is only what cannot leave the computer", () => {
  const inside = "localhost LocalHost 127.0.0.1 127.0.1.1 ::1 [::1] ::ffff:127.0.0.1".split(" ");
  const outside = ["", "0.0.0.0", "::", "club.localhost", "127.0.0.1.example", "::ffff:10.0.0.1"];
  expect([...inside, ...outside].filter(isLoopback)).toEqual(inside);
});

test("an email from a laptop says that its links do not open from home", () => {
  const dressing = { clubName: "Test Club", path: "/games/1", unsubscribeToken: "token" };
  const from = (origin) => renderMail({ body: "You won." }, { ...dressing, origin });
  expect(from("http://192.168.1.5:3000").text).toContain("only on the club's wifi");
  expect(from("http://192.168.1.5:3000").headers).not.toHaveProperty("List-Unsubscribe");
  expect(from("https://bridge.example.org").text).not.toContain("only on");
});
