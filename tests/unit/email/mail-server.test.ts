import { parseConnectionUrl } from "nodemailer/lib/shared/index.js";
import { expect, test } from "vitest";
import { refusalOf } from "@/lib/club/email/refusal";
import { connectionUrl } from "@/lib/club/email/transport";

const optionsOf = (setting) => parseConnectionUrl(connectionUrl(setting));

test.each([
  ["smtp://a:b@mail.example.org:587", true],
  ["smtp://a:b@192.0.2.1", true],
  ["smtp://a:b@127.0.0.1.example.org", true],
  ["smtp://mail.example.org?ignoreTLS=false", true],
  ["smtp://a:b@mail.example.org?requireTLS=false", false],
  ["smtp://a:b@mail.example.org?ignoreTLS=true", false],
  ["smtp://a:b@LocalHost", false],
  ["smtp://a:b@127.0.0.1:25", false],
  ["smtp://a:b@[::1]", false],
  ["smtp://a:b@localhost?requireTLS=true", true],
])("%s requires TLS: %s", (setting, required) => {
  expect(optionsOf(setting).requireTLS).toBe(required);
});

test.each([
  ["100%", "100%"],
  ["50%off%40home", "50%off@home"],
  ["%dead%c0%80", "%dead%c0%80"],
  ["100%25", "100%"],
  ["é%é @:", "é%é @:"],
])("the password written %s is %s", (written, pass) => {
  expect(optionsOf(`smtps://me%40example.org:${written}@mail.example.org`).auth).toEqual({
    user: "me@example.org",
    pass,
  });
});

test.each([
  ["RCPT TO", "550 5.1.1 The email account that you tried to reach does not exist", "recipient"],
  ["RCPT TO", "550 5.1.1 <a@b.example>: User unknown in relay recipient table", "recipient"],
  ["RCPT TO", "552 5.2.2 The account is over quota", "recipient"],
  ["RCPT TO", "552 Mailbox is over quota", "recipient"],
  ["RCPT TO", "550 No such user <relay.sender@example.org>", "recipient"],
  ["DATA", "550 5.1.1 No such user", "recipient"],
  ["RCPT TO", "452 4.2.2 Over quota", "mailbox"],
  ["DATA", "550-5.4.5 Daily user sending limit exceeded", "quota"],
  ["RCPT TO", "550 5.4.5 Daily sending quota exceeded", "quota"],
  ["RCPT TO", "451 Too many messages this hour", "quota"],
  ["DATA", "554 5.2.0 STOREDRV.Submission.Exception:SendAsDeniedException", "sender"],
  ["RCPT TO", "553 5.7.1 <a@b.example>: Sender address rejected: not owned by user", "sender"],
  ["RCPT TO", "550 5.1.0 <a@b.example>: Sender address rejected: User unknown", "sender"],
  ["RCPT TO", "550 Sender verify failed", "sender"],
  ["MAIL FROM", "550 No", "sender"],
  ["RCPT TO", "554 5.7.1 <a@b.example>: Relay access denied", "relay"],
  ["RCPT TO", "550 relay not permitted", "relay"],
  ["MAIL FROM", "530 5.7.0 Authentication Required", "login"],
  ["MAIL FROM", "530 5.7.0 Must issue a STARTTLS command first", "encryption"],
  ["RCPT TO", "554 5.7.1 <a@b.example>: Recipient address rejected: Access denied", "other"],
  ["RCPT TO", "421 Closing", "other"],
  ["DATA", "550 Looks like spam", "other"],
])("at %s, %s is put down to: %s", (command, response, cause) => {
  const error = Object.assign(new Error(`Failed: ${response}`), {
    command,
    response,
    responseCode: parseInt(response),
  });
  expect(refusalOf(error)).toEqual({ cause, reply: response });
});
