"use client";

/** A game's details. The fee and the name follow the format and kind until they are typed over. */
import { type ReactNode, useState } from "react";
import { Check, Field, Select } from "@/app/_components/fields";
import type { GameDetails } from "@/lib/club/games/state";
import type { Forecast } from "@/lib/club/money/forecast";
import type { GameChoices } from "@/lib/club/schedule/calendar";
import { hasOwnFee, usualFee, usualTitle } from "@/lib/club/schedule/game-types";
import { moneyInput, parseMoney, showMoney } from "@/lib/money/cents";
import { Margin } from "./margin";

export function optionsOf(
  rows: { id: string; name: string }[],
): { value: string; label: string }[] {
  return rows.map(({ id, name }) => ({ value: id, label: name }));
}

interface GameFieldsProps {
  choices: GameChoices;
  forecast: Forecast | null;
  date: string;
  game?: GameDetails;
}

export function GameFields({ choices, forecast, date, game }: GameFieldsProps): ReactNode {
  const [typedDate, setTypedDate] = useState(date);
  const [format, setFormat] = useState(game?.format ?? choices.formats[0]);
  const [kind, setKind] = useState(game?.kind ?? choices.kinds[0]);
  const [fee, setFee] = useState(game && hasOwnFee(game) ? moneyInput(game.fee) : undefined);
  if (!format || !kind) return null;

  const usual = usualFee(format, kind);
  const shownFee = fee ?? moneyInput(usual);
  const ownTitle = game && game.title !== usualTitle(game.format, game.kind) ? game.title : "";
  const directors = optionsOf(choices.directors);
  if (game?.directorId && !directors.some(({ value }) => value === game.directorId)) {
    directors.push({ value: game.directorId, label: "A former director" });
  }
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Field
        label="Date"
        name="date"
        type="date"
        defaultValue={date}
        onChange={({ target }) => setTypedDate(target.value)}
        required
      />
      <Field
        label="Time"
        name="time"
        type="time"
        defaultValue={game?.time ?? choices.usualTime}
        required
      />
      <Select
        label="Format"
        name="formatId"
        value={format.id}
        options={optionsOf(choices.formats)}
        onChange={({ target }) => setFormat(choices.formats.find(({ id }) => id === target.value))}
      />
      <Select
        label="Kind"
        name="kindId"
        value={kind.id}
        options={optionsOf(choices.kinds)}
        onChange={({ target }) => setKind(choices.kinds.find(({ id }) => id === target.value))}
      />
      <Field
        label="Fee per player ($)"
        name="fee"
        inputMode="decimal"
        value={shownFee}
        hint={
          parseMoney(shownFee) !== usual && `The usual fee for this game is ${showMoney(usual)}.`
        }
        onChange={({ target }) => setFee(target.value)}
      />
      <Field
        label="Visitors pay ($)"
        name="visitorFee"
        inputMode="decimal"
        placeholder="The same"
        defaultValue={moneyInput(game?.visitorFee ?? null)}
      />
      {forecast && (
        <Margin
          forecast={forecast}
          date={typedDate}
          formatId={format.id}
          kindId={kind.id}
          fee={shownFee}
        />
      )}
      <Select
        label="Venue"
        name="venueId"
        defaultValue={game?.venueId}
        options={optionsOf(choices.venues)}
      />
      <Select
        label="Director"
        name="directorId"
        defaultValue={game?.directorId ?? ""}
        options={[{ value: "", label: "Not assigned" }, ...directors]}
      />
      <Field
        label="Name"
        name="title"
        defaultValue={ownTitle}
        placeholder={usualTitle(format, kind)}
        hint="Leave empty to use the format and kind."
        maxLength={120}
      />
      <Field
        label="Most players"
        name="capacity"
        type="number"
        min={2}
        placeholder="No limit"
        defaultValue={game?.capacity ?? ""}
        hint="Later bookings join a waiting list."
      />
      <Field
        label="Note"
        name="note"
        defaultValue={game?.note}
        hint="Shown on the schedule and the flyer."
        maxLength={200}
        className="sm:col-span-2"
      />
    </div>
  );
}

export function WeeklyFields(): ReactNode {
  return (
    <div className="group">
      <Check
        label="Repeat every week"
        name="weekly"
        hint="The calendar stays filled six months ahead."
      />
      <Field
        label="Last day"
        name="until"
        type="date"
        hint="Leave empty to keep going."
        className="mt-2 hidden group-has-checked:block"
      />
    </div>
  );
}
