// The panels under the texts.

// These are charted even when nothing leans toward them. The others must have moved, or lean this far.
const LEADING_ACTORS = 4;
const CHARTED_LEAN = 0.5;
// These, and any fact that changed, are shown at first and printed.
const LEADING_FACTS = 10;
const STEPS = {
  active: ["Active", "The doer comes first."],
  passive: ["Passive", "The doer comes last."],
  agentless: ["Agentless", "The doer is gone."],
  nominal: ["Nominalisation", "The act becomes a thing."],
};

function renderEditList(edits, toggle) {
  const rows = edits.map((edit) =>
    html("li", { class: edit.rejected ? "rejected" : null, "data-edit": edit.id },
      html("button", { type: "button", class: "row", "data-key": `row-${edit.id}` },
        badge(edit.operator, edit.id),
        html("span", {}, html("span", { class: "quoted" }, describeEdit(edit)),
          html("small", {}, `${OPERATORS[edit.operator]}: ${edit.reason} `, html("code", {}, edit.rule)))),
      toggle && html("button", {
        type: "button",
        class: "toggle",
        "data-key": `toggle-${edit.id}`,
        "aria-label": `${edit.rejected ? "Restore" : "Reject"} edit ${edit.id}`,
        onclick: (event) => { event.stopPropagation(); toggle(edit); },
      }, edit.rejected ? "Restore" : "Reject")));
  const rejected = edits.filter((edit) => edit.rejected).length;
  const summary = edits.length ? `${edits.length - rejected} made${rejected ? `, ${rejected} rejected` : ""}` : "None";
  return panel("edits", "Edits", summary, html("ul", { class: "rows" }, rows));
}

function renderRefused(refused) {
  const rows = refused.map(({ operator, text, reason, rule }) =>
    html("li", {}, badge(operator), html("span", {}, html("span", { class: "quoted" }, excerpt(text, 90)),
      html("small", {}, `${OPERATORS[operator]}: ${reason} `, html("code", {}, rule)))));
  const summary = refused.length ? `${refused.length} considered and left alone` : "None";
  return panel("refused", "Refused edits", summary, html("ul", { class: "rows" }, rows));
}

function renderFacts({ facts, findings }) {
  const rows = facts.map(({ rank, text, source, sentence, new_sentence: now, faults }, index) =>
    html("tr", { class: index >= LEADING_FACTS && !faults.length ? "minor" : null },
      html("td", {}, rank),
      html("td", {}, html("span", { class: "quoted" }, text),
        source && html("small", {}, `Source: ${source}`), faults.map((fault) => html("small", { class: "bad" }, fault))),
      html("td", {}, now === sentence ? sentence : html("b", {}, `${sentence} → ${now}`)),
      html("td", { class: faults.length ? "bad" : "good" }, faults.length ? "✕ changed" : "✓ kept")));
  const head = html("tr", {}, ["Rank", "Fact", "Sentence", "Check"].map((name) => html("th", { scope: "col" }, name)));
  const listed = new Set(facts.flatMap((fact) => fact.faults));
  const others = findings.filter(({ fails, message }) => fails && !listed.has(message));
  const kept = facts.filter((fact) => !fact.faults.length).length;
  const summary = kept === facts.length && !others.length
    ? html("span", { class: "good" }, `✓ All ${kept} survived`)
    : html("span", { class: "bad" }, `${kept} of ${facts.length} survived${others.length ? `, and ${count(others.length, "other change")}` : ""}`);
  return panel("facts", "Facts, by rank", summary,
    html("table", {}, html("thead", {}, head), html("tbody", {}, rows)),
    facts.length > LEADING_FACTS && [
      html("label", { class: "screen-only" }, html("input", { type: "checkbox", "data-key": "all-facts" }), ` Show all ${facts.length} facts`),
      html("small", { class: "print-only" }, `Only the first ${LEADING_FACTS} are printed, and any that changed.`)],
    others.map(({ message }) => html("p", { class: "bad" }, `✕ ${sentenceCase(message)}`)));
}

function renderLeans(actors) {
  const total = (lean) => Object.values(lean).reduce((sum, part) => sum + part, 0);
  const reach = Math.max(4, ...actors.flatMap((actor) => [actor.before, actor.after].map((lean) => Math.abs(total(lean)))));
  const x = (value) => `${50 + (46 * value) / reach}%`;
  const parts = (lean) => Object.entries(OPERATORS).map(([key, name]) => `${name} ${signed(lean[key])}`).join(", ");
  const matters = (before, after) => signed(before) !== signed(after) || Math.abs(before) >= CHARTED_LEAN;
  const charted = actors.filter((actor, index) => index < LEADING_ACTORS || matters(total(actor.before), total(actor.after)));
  const rows = charted.map((actor) => {
    const [before, after] = [total(actor.before), total(actor.after)];
    const label = `Before: ${parts(actor.before)}. After: ${parts(actor.after)}.`;
    return html("li", { class: actor.target ? "target" : null },
      html("span", {}, actor.name),
      svg("svg", { role: "img", "aria-label": label, class: after > before ? "favorable" : after < before ? "unfavorable" : "" },
        svg("title", {}, label),
        svg("line", { class: "axis", x1: "0", x2: "100%", y1: "50%", y2: "50%" }),
        svg("line", { class: "zero", x1: "50%", x2: "50%", y1: "0", y2: "100%" }),
        svg("line", { class: "shift", x1: x(before), x2: x(after), y1: "50%", y2: "50%" }),
        svg("circle", { class: "before", cx: x(before), cy: "50%" }),
        svg("circle", { class: "after", cx: x(after), cy: "50%" })),
      html("span", { class: "figures" }, `${signed(before)} → `, html("b", {}, signed(after))));
  });
  const axis = html("li", { class: "ends", "aria-hidden": "true" }, html("span"),
    html("span", {}, html("span", {}, "← unfavorable"), html("span", {}, "favorable →")));
  const summary = actors.length ? "Cues, summed:   ○ before   ● after" : "The article names no actors";
  return panel("leans", "Lean toward each actor", summary, actors.length > 0 && html("ul", {}, axis, rows));
}

// `chosen` is the `start` of a clause; without one, the clause that goes furthest is shown.
function renderLadder(ladders, chosen, choose) {
  const title = "From active voice to nominalisation";
  if (!ladders.length) return panel("ladder", title, "No clause here can change its voice safely");
  const reach = (ladder) => ladder.steps.filter((step) => step.runs.length).length;
  const furthest = ladders.reduce((best, ladder) => (reach(ladder) > reach(best) ? ladder : best));
  const shown = ladders.find((ladder) => ladder.start === chosen) ?? furthest;
  const options = ladders.map((ladder) =>
    html("option", { value: ladder.start, selected: ladder === shown }, `${ladder.verb}: ${shorten(ladder.sentence, 70)}`));
  const onchange = (event) => choose(Number(event.target.value));
  const steps = shown.steps.map(({ form, runs, refusal }) =>
    html("li", {},
      html("h3", {}, STEPS[form][0], html("small", {}, form === shown.form ? "As written." : STEPS[form][1])),
      refusal
        ? html("p", { class: "refusal" }, `Refused: ${refusal}`)
        : html("p", { class: "quoted" }, runs.map(({ text, changed }) => (changed ? html("b", {}, text) : text)))));
  return panel("ladder", title, null,
    html("label", {}, "Clause", html("select", { "data-key": "clause", onchange }, options)), html("ol", {}, steps));
}
