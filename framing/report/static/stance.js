// A story's stance, and what a rewrite did to it.

const STANCE_LIMIT = 3;
const OUTCOMES = {
  reversed: "Reversed", softened: "Softened", unchanged: "Unchanged", reached: "Reached", partial: "Partly reached",
};

function renderStance(label, score) {
  return html("span", { class: `stance-tag ${label}` }, `${sentenceCase(label)} `, html("b", {}, signed(score)));
}

// With two scores, the first is the old one.
function renderGauge(label, ...scores) {
  const [from, to] = [scores[0], scores.at(-1)].map((score) => `${50 + (46 * score) / STANCE_LIMIT}%`);
  const description = `Stance from −3 to 3: ${scores.map(signed).join(", then ")}`;
  return svg("svg", { class: `gauge ${label}`, role: "img", "aria-label": description },
    svg("title", {}, description),
    svg("line", { class: "axis", x1: "4%", x2: "96%", y1: "50%", y2: "50%" }),
    svg("line", { class: "zero", x1: "50%", x2: "50%", y1: "0", y2: "100%" }),
    svg("line", { class: "shift", x1: scores.length > 1 ? from : "50%", x2: to, y1: "50%", y2: "50%" }),
    scores.length > 1 && svg("circle", { class: "before", cx: from, cy: "50%" }),
    svg("circle", { class: "after", cx: to, cy: "50%" }));
}

function renderNotes(notes) {
  return notes.length > 0 && html("ul", { class: "notes", "aria-label": "Notes" }, notes.map((note) => html("li", {}, sentenceCase(note))));
}

function renderTurn({ outcome, reason, direction, target, stances: [before, after] }) {
  const way = direction && target ? ` (the aim was ${direction} to ${target})` : "";
  return html("div", { class: "turn", role: "group", "aria-label": "Outcome" },
    html("p", {}, html("strong", {}, OUTCOMES[outcome] ?? outcome), `${way}: ${reason}.`),
    target && html("p", { class: "stances" }, renderStance(before.label, before.score), " → ", renderStance(after.label, after.score)),
    target && renderGauge(after.label, before.score, after.score));
}

function renderTop({ headline, lead }) {
  return [headline && html("p", { class: "headline" }, headline), lead && html("p", { class: "lead" }, shorten(lead, 320))];
}

// A text with no headline is too short, or too plain, to need a summary of its top.
function renderGlance(tops) {
  if (!tops?.[0].headline) return null;
  const changes = ["headline", "lead"].map((part) => `${part} ${tops[0][part] === tops[1][part] ? "kept" : "changed"}`);
  const cards = tops.map((top, index) =>
    html("section", { class: "top" }, html("h3", {}, index ? `After, machine-made: ${changes.join(", ")}` : "Before"), renderTop(top)));
  return html("div", { class: "glance", role: "group", "aria-label": "Headlines and leads" },
    cards[0], html("span", { "aria-hidden": "true" }, "→"), cards[1]);
}

function renderFooter(signature) {
  return html("footer", {}, "Made by rules, with no language model. ", html("code", {}, signature));
}
