/** A two-winner game matchpointed the ACBL's way, with none of the product's code. */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const cents = (value) => Math.round(value * 100) / 100;

/** Each line has `board`, `ns`, `ew`, and a North-South `score` or two `averages`. */
export function countMitchell(lines) {
  const tables = lines.filter(({ board }) => board === lines[0].board).length;
  const top = tables - 1;

  /** One for each score beaten and a half for a tie, factored up by Neuberg's formula. */
  function matchpoints(line, sign) {
    const played = lines.filter(({ board, averages }) => board === line.board && !averages);
    const beaten = sum(played.map(({ score }) => (Math.sign(sign * (line.score - score)) + 1) / 2));
    return cents((beaten * tables) / played.length - 0.5);
  }

  function percentOf(pair, seat) {
    const own = lines.filter(({ ns, ew }) => [ns, ew][seat] === pair);
    const earned = own.flatMap((line) => (line.averages ? [] : matchpoints(line, seat ? -1 : 1)));
    const worth = { plus: Math.max(0.6 * top, sum(earned) / earned.length), minus: 0.4 * top };
    const given = own.flatMap(({ averages }) => (averages ? cents(worth[averages[seat]]) : []));
    return cents((100 * sum([...earned, ...given])) / (top * own.length));
  }

  function ranking(seat) {
    const pairs = [...new Set(lines.map(({ ns, ew }) => [ns, ew][seat]))].sort();
    const scores = pairs.map((pair) => ({ pair, percent: percentOf(pair, seat) }));
    const placeOf = ({ percent }) => 1 + scores.filter((other) => other.percent > percent).length;
    return scores
      .map((each) => ({ ...each, place: placeOf(each) }))
      .sort((a, b) => a.place - b.place);
  }

  return { NS: ranking(0), EW: ranking(1) };
}
